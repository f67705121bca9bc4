id: onnxruntime-gather-index-out-of-range
title: an index that reaches a `Gather` node is outside its table
runtime: onnxruntime
certainty: confirmed
match:
  - message: indices element out of data bounds
cause: >-
  In a language model the table is an embedding: the id comes from another tokenizer, or the text is longer than the
  positions that the model has.
steps:
  - Truncate the input to the model's maximum length, and use the tokenizer that was exported with it.
  - do: Fill `int64` inputs with 64-bit values, since narrower ones read as huge indices.
    when: {message: {regex: 'idx=-?\d{10}'}}
reproduced_on: {onnxruntime: 1.32.0}
sources:
  - https://github.com/onnx/onnx/blob/main/onnx/defs/tensor/defs.cc
examples:
  - |
    onnxruntime.capi.onnxruntime_pybind11_state.InvalidArgument: [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Non-zero status code returned while running Gather node. Name:'embed' Status Message: indices element out of data bounds, idx=512 must be within the inclusive range [-512,511]
