id: onnxruntime-model-mixes-types
title: the model gives a node types that ONNX does not allow together
runtime: onnxruntime
certainty: confirmed
match:
  - message: {regex: 'Type Error: Type (parameter \(\w+\) (of Optype \(\w+\) )?bound to different types|''\S+'' of input parameter .* is invalid|\(\S+\) of output arg .* does not match expected type)'}
cause: >-
  ONNX promotes no types, unlike PyTorch and NumPy. The exporter, or a conversion to `float16`, left out a cast, so the
  file is invalid whatever the inputs are.
steps:
  - do: Convert to `float16` again with that node's operator in `op_block_list`, or export from a half-precision model.
    when: {message: float16}
  - Cast the operands of the node that the message names to one supported type in the source model, and export again.
reproduced_on: {onnxruntime: 1.32.0}
sources:
  - https://github.com/microsoft/onnxruntime/issues/14589
  - https://github.com/microsoft/onnxruntime/blob/main/onnxruntime/python/tools/transformers/float16.py
examples:
  - |
    onnxruntime.capi.onnxruntime_pybind11_state.Fail: [ONNXRuntimeError] : 1 : FAIL : Type Error: Type parameter (T) of Optype (Add) bound to different types (tensor(float) and tensor(double) in node (add_1).
