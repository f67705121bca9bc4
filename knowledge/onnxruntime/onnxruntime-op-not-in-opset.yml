id: onnxruntime-op-not-in-opset
title: an operator or attribute does not exist in the opset that the model declares
runtime: onnxruntime
certainty: confirmed
match:
  - message: {regex: 'No Op registered for (?P<op>\w+) with domain_version of \d+|Unrecognized attribute: \w+ for operator (?P<op>\w+)'}
cause: >-
  Each opset has its own operators and attributes. Editing the opset's number, or a version conversion that failed,
  leaves nodes of another one. A non-standard operator in the default domain fails the same way.
steps:
  - Export the model again with the opset that you need, and do not change the number afterwards.
  - do: Replace `{op}`, if it is a TensorRT plugin or another non-standard operator, with standard ones.
    when: {message: No Op registered}
reproduced_on: {onnxruntime: 1.32.0}
sources:
  - https://github.com/onnx/onnx/blob/main/onnx/checker.cc
examples:
  - |
    onnxruntime.capi.onnxruntime_pybind11_state.InvalidGraph: [ONNXRuntimeError] : 10 : INVALID_GRAPH : This is an invalid model. In Node, ("", Gelu, "", -1) : ("x": tensor(float),) -> ("y",) , Error No Op registered for Gelu with domain_version of 17
