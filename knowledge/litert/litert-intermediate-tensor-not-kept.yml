id: litert-intermediate-tensor-not-kept
title: the tensor that was read is not an output, or no tensors have been allocated yet
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'Tensor data is null\. Run allocate_tensors'}
cause: >-
  The runtime reuses the memory of intermediate tensors, and a delegate never creates those inside its part of the
  graph. Allocating again does not change that.
steps:
  - Read outputs by the `index` in `get_output_details()`, after `allocate_tensors()` and `invoke()`.
  - To read intermediate tensors, create the interpreter with `experimental_preserve_all_tensors=True`.
reproduced_on: {litert: 2.4.1}
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/python/interpreter.py
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/python/interpreter_wrapper/interpreter_wrapper.cc
examples:
  - |
    ValueError: Tensor data is null. Run allocate_tensors() first
