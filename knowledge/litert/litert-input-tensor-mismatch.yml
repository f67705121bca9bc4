id: litert-input-tensor-mismatch
title: the array passed to `set_tensor` lacks the shape or type of the model's input
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'Cannot set tensor: Got (value|tensor) of type (?P<given>\w+) but expected type (?P<expected>\w+)'}
  - message: 'Cannot set tensor: Dimension mismatch'
cause: >-
  The interpreter neither casts nor reshapes its inputs.
steps:
  - do: Quantise the input with the scale and zero point in `get_input_details()`, and cast it to `{expected}`.
    when: {message: {regex: 'type FLOAT\d+ but expected type U?INT(8|16)'}}
  - Match the `shape` and `dtype` in `interpreter.get_input_details()`, batch axis included.
  - do: For another size, call `resize_tensor_input` and then `allocate_tensors` first.
    when: {message: Dimension mismatch}
reproduced_on: {litert: 2.4.1}
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/python/interpreter_wrapper/interpreter_wrapper.cc
examples:
  - |
    ValueError: Cannot set tensor: Got value of type FLOAT64 but expected type FLOAT32 for input 0, name: serving_default_input:0
  - |
    ValueError: Cannot set tensor: Dimension mismatch. Got 3 but expected 4 for input 0.
counterexamples:
  - |
    ValueError: Cannot set tensor: Tensor is unallocated. Try calling allocate_tensors() first
