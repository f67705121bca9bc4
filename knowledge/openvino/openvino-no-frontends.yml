id: openvino-no-frontends
title: OpenVINO found none of its model-reader (frontend) libraries
runtime: openvino
certainty: confirmed
match:
  - message: 'is supported and the model is correct. Available frontends:'
unless:
  - message: {regex: 'Available frontends: ?(ir|onnx|tf|tflite|paddle|pytorch|jax|gguf)\b'}
cause: >-
  The list after "Available frontends:" is empty. The frontends are separate libraries, which were left out of the
  build or not copied by the packager.
steps:
  - Ship `openvino_ir_frontend`, and the frontend of any other format that you read, beside the main OpenVINO library.
  - do: Build with `ENABLE_OV_IR_FRONTEND=ON`.
    when: {facts: {install: source}}
sources:
  - https://github.com/openvinotoolkit/openvino.genai/issues/2434
  - https://github.com/openvinotoolkit/openvino/issues/13883
  - https://github.com/Nuitka/Nuitka/issues/3810
examples:
  - |
    RuntimeError: Exception from src/inference/src/cpp/core.cpp:95:
    Exception from src/inference/src/model_reader.cpp:155:
    Unable to read the model: model.xml Please check that model format: xml is supported and the model is correct. Available frontends:
  - |
    RuntimeError: [ NETWORK_NOT_READ ] Unable to read the model: model.onnx Please check that model format: onnx is supported and the model is correct. Available frontends:
counterexamples:
  - |
    RuntimeError: Unable to read the model: missing.xml Please check that model format: xml is supported and the model is correct. Available frontends: onnx ir tflite paddle pytorch tf
