id: onnxruntime-custom-op-not-registered
title: the model uses a non-standard operator that the session does not know
runtime: onnxruntime
certainty: confirmed
match:
  - message: {regex: '(?P<op>[\w.:]+)(\(-?\d+\))? is not a registered function/op'}
cause: >-
  An exporter can write any operator name into a model, but ONNX Runtime needs its own implementation of it. A PyTorch
  or TensorRT plugin does not count.
steps:
  - do: Register the `onnxruntime-extensions` library with the session options, since `{op}` is in its domain.
    when: {message: {regex: 'ai\.onnx\.contrib|com\.microsoft\.extensions'}}
  - do: Use the ONNX Runtime release that optimised or quantised the model, or a later one, which may have `{op}`.
    when: {message: {regex: 'com\.microsoft:'}}
    unless: {mentions: {regex: 'register_custom_op_symbolic|g\.op\('}}
  - do: Load the library that implements `{op}` with `register_custom_ops_library` before you create the session.
    unless: {message: {regex: 'com\.microsoft[:.]|ai\.onnx\.contrib'}}
  - do: >-
      Export the model with standard operators only, or implement your own and register its library: the domain's name
      does not make it built in.
    when: {message: {regex: 'com\.microsoft:'}, mentions: {regex: 'register_custom_op_symbolic|g\.op\('}}
sources:
  - https://github.com/microsoft/onnxruntime/issues/8635
  - https://github.com/microsoft/onnxruntime/issues/9831
  - https://github.com/microsoft/onnxruntime/issues/12896
examples:
  - |
    onnxruntime.capi.onnxruntime_pybind11_state.Fail: [ONNXRuntimeError] : 1 : FAIL : Load model from model.onnx failed:Fatal error: mmdeploy:grid_sampler(-1) is not a registered function/op
counterexamples:
  - |
    onnxruntime.capi.onnxruntime_pybind11_state.Fail: [ONNXRuntimeError] : 1 : FAIL : Failed to get symbol RegisterCustomOps with error: libops.so: undefined symbol: RegisterCustomOps
