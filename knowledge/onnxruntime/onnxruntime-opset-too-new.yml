id: onnxruntime-opset-too-new
title: the model's opset is newer than this ONNX Runtime supports
runtime: onnxruntime
certainty: confirmed
match:
  - message: {regex: 'Opset \d+ is under development and support for this is limited(.{1,250} is till opset (?P<max>\d+))?'}
cause: >-
  Each ONNX Runtime release accepts opsets up to the one that was final when it was made. Exporters often default to
  a later one.
steps:
  - do: Export with opset {max} or lower (`opset_version` in `torch.onnx.export`).
    unless: {message: {regex: 'for domain (ai\.onnx|com)\.'}}
  - do: Export with opset {max} or lower for the `{domain}` domain, which is numbered apart from the main opset.
    when: {message: {regex: 'for domain (?P<domain>(ai\.onnx|com)\.\S+)'}}
  - Upgrade ONNX Runtime.
reproduced_on: {onnxruntime: 1.32.0}
sources:
  - https://github.com/onnxsim/onnxsim/issues/289
  - https://github.com/microsoft/onnxruntime/issues/5905
  - https://github.com/microsoft/onnxruntime/issues/11898
examples:
  - |
    onnxruntime.capi.onnxruntime_pybind11_state.Fail: [ONNXRuntimeError] : 1 : FAIL : Load model from model.onnx failed:model_load_utils.h:46 onnxruntime::model_load_utils::ValidateOpsetForDomain ONNX Runtime only *guarantees* support for models stamped with official released onnx opset versions. Opset 20 is under development and support for this is limited. The operator schemas and or other functionality may change before next ONNX release and in this case ONNX Runtime will not guarantee backward compatibility. Current official support for domain ai.onnx is till opset 19.
  - |
    RuntimeError: Opset 5 is under development and support for this is limited. Current official support for domain ai.onnx.ml is till opset 4.
counterexamples:
  - |
    onnxruntime.capi.onnxruntime_pybind11_state.InvalidGraph: [ONNXRuntimeError] : 10 : INVALID_GRAPH : This is an invalid model. Error No Op registered for Gelu with domain_version of 17
