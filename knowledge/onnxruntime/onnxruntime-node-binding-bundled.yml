id: onnxruntime-node-binding-bundled
title: a bundler has separated `onnxruntime-node` from its native binary
runtime: onnxruntime
certainty: suspected
match:
  - message: {regex: '(Cannot find module|Could not dynamically require) \S*bin/napi-v\d+/(linux|darwin|win32)/(x64|arm64)/onnxruntime_binding\.node'}
cause: The package loads its binary by a path relative to its own files, which no longer holds inside a bundle.
steps:
  - Mark `onnxruntime-node` as external in the bundler, and ship its folder from `node_modules` beside the bundle.
sources:
  - https://github.com/huggingface/transformers.js/issues/895
  - https://github.com/can1357/oh-my-pi/issues/2389
  - https://github.com/microsoft/onnxruntime/issues/26320
examples:
  - |
    Error: Cannot find module '../bin/napi-v3/linux/x64/onnxruntime_binding.node'
counterexamples:
  - |
    Error: Cannot find module '../bin/napi-v3/linux/arm/onnxruntime_binding.node'
