id: onnxruntime-ort-format-mismatch
title: the `.ort` file is damaged, or was written by an incompatible release
runtime: onnxruntime
certainty: confirmed
match:
  - message: {regex: 'The ORT format model version \[\w+\] is not supported|ORT model verification failed'}
cause: >-
  The `.ort` format is a FlatBuffer whose layout has changed between releases. The extension decides how a file is read,
  so a renamed `.onnx` fails too.
steps:
  - >-
    Convert the `.onnx` again with `python -m onnxruntime.tools.convert_onnx_models_to_ort`, from the same release as
    the app's runtime.
  - Load the original `.onnx` file, which the full packages read.
reproduced_on: {onnxruntime: 1.32.0}
sources:
  - https://github.com/microsoft/onnxruntime/issues/7553
examples:
  - |
    ai.onnxruntime.OrtException: Error code - ORT_FAIL - message: inference_session.cc:1025 LoadOrtModel The ORT format model version [5] is not supported this build 1.12.0
