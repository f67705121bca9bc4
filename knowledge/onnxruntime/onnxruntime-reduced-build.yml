id: onnxruntime-reduced-build
title: this reduced build lacks the model's format or one of its operators
runtime: onnxruntime
certainty: confirmed
match:
  - message: {regex: 'ONNX format model is not supported in this build|Failed to find kernel def hash|kernel not found in \w+\. No matching hash'}
cause: >-
  The `onnxruntime-mobile` packages and minimal builds read only `.ort` files, and have kernels for a chosen list of
  operators, opsets and types.
steps:
  - >-
    Use the full package, `onnxruntime-android` or the `onnxruntime-c` pod, which reads `.onnx` files and has every
    operator.
  - do: Rebuild with the `required_operators.config` that `convert_onnx_models_to_ort` wrote for this model.
    when: {facts: {install: source}}
sources:
  - https://github.com/microsoft/onnxruntime/issues/18271
  - https://github.com/microsoft/onnxruntime/issues/10117
  - https://github.com/microsoft/onnxruntime/issues/7929
  - https://github.com/microsoft/onnxruntime/issues/9195
examples:
  - |
    ai.onnxruntime.OrtException: Error code - ORT_INVALID_ARGUMENT - message: ONNX format model is not supported in this build.
