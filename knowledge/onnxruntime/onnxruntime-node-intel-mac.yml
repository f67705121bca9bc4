id: onnxruntime-node-intel-mac
title: since 1.24, `onnxruntime-node` has no binary for Intel Macs
runtime: onnxruntime
certainty: confirmed
match:
  - message: {regex: 'Cannot find module \S*napi-v6/darwin/x64/onnxruntime_binding\.node'}
cause: The package has only an arm64 binary for macOS. An x64 Node.js under Rosetta asks for the Intel one too.
steps:
  - Pin `onnxruntime-node` to 1.23.2, with `overrides` in `package.json` where another package brings it.
  - do: Use an arm64 build of Node.js; this one runs under Rosetta.
    when: {mentions: {regex: '(?i)rosetta'}}
outranks: [onnxruntime-node-binding-bundled]
sources:
  - https://github.com/huggingface/transformers.js/issues/1634
  - https://github.com/23blocks-OS/ai-maestro/issues/233
examples:
  - |
    Error: Cannot find module '../bin/napi-v6/darwin/x64/onnxruntime_binding.node'
counterexamples:
  - |
    Error: Cannot find module '../bin/napi-v3/darwin/x64/onnxruntime_binding.node'
