id: onnxruntime-no-kernel-for-node
title: ONNX Runtime has no kernel for one of the model's operators with its types
runtime: onnxruntime
certainty: confirmed
match:
  - message: {regex: 'Could not find an implementation for (the node )?(\S+:)?(?P<op>\w+)\(\d+\)'}
cause: >-
  Kernels exist for particular combinations of operator, opset, type and execution provider, which are fewer than ONNX
  allows. Opsets below 7 are not supported, and reduced builds leave more out.
steps:
  - do: Quantise with `weight_type=QuantType.QUInt8`.
    when: {message: ConvInteger(}
  - do: Upgrade ONNX Runtime, whose `ConvInteger` on the CPU now takes `int8` as well as `uint8`.
    when: {message: ConvInteger(}
  - do: Raise the model's opset to 7 or later with `onnx.version_converter`.
    when: {message: {regex: '\b(Add|Sub|Mul|Div|Gemm|Relu|Reshape|Cast|BatchNormalization)\([1-4]\)'}}
  - do: Use the full `onnxruntime-android` or `onnxruntime-c` package, since the mobile one leaves operators out.
    when: {mentions: onnxruntime-mobile}
  - do: >-
      Export the model so that `{op}` gets a type that has a kernel, usually `float32` in place of `float64` or
      `bfloat16`.
    unless: {message: ConvInteger(}
reproduced_on: {onnxruntime: 1.32.0}
sources:
  - https://github.com/microsoft/onnxruntime/issues/7546
  - https://github.com/microsoft/onnxruntime/issues/6793
  - https://github.com/microsoft/onnxruntime/issues/3130
  - https://github.com/microsoft/onnxruntime/pull/26585
examples:
  - |
    onnxruntime.capi.onnxruntime_pybind11_state.NotImplemented: [ONNXRuntimeError] : 9 : NOT_IMPLEMENTED : Could not find an implementation for Conv(11) node with name 'conv1'
  - |
    onnxruntime.capi.onnxruntime_pybind11_state.NotImplemented: [ONNXRuntimeError] : 9 : NOT_IMPLEMENTED : Could not find an implementation for the node ConvInteger(10)
counterexamples:
  - |
    onnxruntime.capi.onnxruntime_pybind11_state.Fail: [ONNXRuntimeError] : 1 : FAIL : Fatal error: mmdeploy:grid_sampler(-1) is not a registered function/op
