id: onnxruntime-invalid-protobuf
title: the file is not a complete ONNX model
runtime: onnxruntime
certainty: confirmed
match:
  - message: {regex: 'failed: ?Protobuf parsing failed'}
  - message: Failed to load model because protobuf parsing failed
  - message: [{any: [INVALID_PROTOBUF, InvalidProtobuf]}, Protobuf parsing failed]
cause: Most often it is a Git LFS pointer or a broken download.
steps:
  - do: Open the model's URL in the browser, since a development server answers a wrong path with its index page.
    when: [{facts: {os: web}}, {message: "Can't create a session"}]
  - do: Compare the file's size with the published one, then run `git lfs pull` or download it again.
    unless: {mentions: {regex: 'onnx\.(export|save)|tf2onnx|skl2onnx'}}
  - do: Run `onnx.checker.check_model` on the very file that is loaded, to see whether the export or the copy damaged it.
    when: {mentions: {regex: 'onnx\.(export|save)|tf2onnx|skl2onnx'}}
reproduced_on: {onnxruntime: 1.32.0}
sources:
  - https://github.com/microsoft/onnxruntime-genai/issues/684
  - https://github.com/commaai/commavq/issues/12
  - https://github.com/hacksider/Deep-Live-Cam/issues/438
examples:
  - |
    onnxruntime.capi.onnxruntime_pybind11_state.InvalidProtobuf: [ONNXRuntimeError] : 7 : INVALID_PROTOBUF : Load model from model.onnx failed:Protobuf parsing failed.
  - |
    Microsoft.ML.OnnxRuntime.OnnxRuntimeException: [ErrorCode:InvalidProtobuf] Failed to load model because protobuf parsing failed.
counterexamples:
  - |
    onnxruntime.capi.onnxruntime_pybind11_state.NoSuchFile: [ONNXRuntimeError] : 3 : NO_SUCHFILE : Load model from model.onnx failed:Load model model.onnx failed. File doesn't exist
