id: iree-model-file-not-imported
title: the compiler was given a binary model file, not MLIR
runtime: iree
certainty: confirmed
match:
  - message: {regex: 'unexpected character|expected operation name in quotes'}
    context: {regex: '\.(onnx|tflite|pb|pt|pth|gguf|safetensors|vmfb):\d+:\d+: error:'}
cause: >-
  `iree-compile` parses MLIR text or bytecode. Each framework's file goes through an importer first.
steps:
  - do: Run `iree-import-onnx model.onnx -o model.mlir`, and compile the result.
    when: {context: {regex: '\.onnx:\d'}}
  - >-
    Convert the model to MLIR as the [guide for its framework](https://iree.dev/guides/ml-frameworks/) shows, and
    compile the result.
reproduced_on: {iree: 3.14.0}
sources:
  - https://github.com/iree-org/iree/blob/main/docs/website/docs/guides/ml-frameworks/onnx.md
examples:
  - |
    model.onnx:1:1: error: unexpected character
counterexamples:
  - |
    model.mlir:1:1: error: unexpected character
