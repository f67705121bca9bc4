id: onnxruntime-ir-version-too-new
title: the model's file format is newer than this ONNX Runtime reads
runtime: onnxruntime
certainty: confirmed
match:
  - message: {regex: 'Unsupported model IR version: \d+(, max supported IR version: (?P<max>\d+))?'}
cause: >-
  The `onnx` package stamps a model with its own IR version, and an ONNX Runtime that predates that version refuses
  the file.
steps:
  - Upgrade ONNX Runtime, or export with an older `onnx` package.
  - For a model that uses no newer features, set `model.ir_version = {max}` and save it again.
reproduced_on: {onnxruntime: 1.32.0}
sources:
  - https://github.com/microsoft/onnxruntime/issues/16638
  - https://github.com/microsoft/onnxruntime/issues/15874
  - https://github.com/microsoft/onnxruntime/issues/20559
  - https://github.com/PINTO0309/onnx2tf/pull/349
  - https://github.com/notAI-tech/NudeNet/issues/156
examples:
  - |
    onnxruntime.capi.onnxruntime_pybind11_state.Fail: [ONNXRuntimeError] : 1 : FAIL : Load model from model.onnx failed:/onnxruntime_src/onnxruntime/core/graph/model.cc:149 onnxruntime::Model::Model(onnx::ModelProto&&, const onnxruntime::PathString&, const onnxruntime::IOnnxRuntimeOpSchemaRegistryList*, const onnxruntime::logging::Logger&, const onnxruntime::ModelOptions&) Unsupported model IR version: 10, max supported IR version: 9
counterexamples:
  - |
    onnxruntime.capi.onnxruntime_pybind11_state.InvalidArgument: [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Failed to load model with error: Missing model IR version.
