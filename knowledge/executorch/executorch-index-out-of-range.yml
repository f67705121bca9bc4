id: executorch-index-out-of-range
title: an input holds an index past the end of a table in the model
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'indices_ptr\[\d+\] -?\d+ (>= weight\.size\(0\)|< 0)|Index -?\d+ out of range for tensor with size|Index -?\d+ is out of bounds for input dimension|Some index values are not within bounds of input tensor'}
  - message: {regex: '0x:?12\b|Check failed|hasValue_'}
    context: {regex: 'indices_ptr\[\d+\] -?\d+ (>= weight\.size\(0\)|< 0)|Index -?\d+ out of range for tensor with size|Index -?\d+ is out of bounds for input dimension|Some index values are not within bounds of input tensor'}
cause: >-
  Kernels check indices when they run. Token ids from another tokenizer, a position past the exported context, or an
  input buffer that was freed or has another dtype all give such values.
steps:
  - do: >-
      Check that the inputs are int64 and filled in, and that no delegate writes int32 where int64 is read: an index
      this large is not a real one.
    when: {context: {regex: '(Index|indices_ptr\[\d+\]) -?\d{10}'}}
  - >-
    Check that token ids come from this model's own tokenizer, and that positions stay below the exported context
    length.
  - do: 'Keep the memory behind `from_blob` alive until `forward` returns: the tensor does not copy it.'
    when: {facts: {language: cpp}}
reproduced_on: {executorch: 1.5.1}
sources:
  - https://github.com/pytorch/executorch/blob/main/kernels/portable/cpu/op_embedding.cpp
  - https://github.com/pytorch/executorch/blob/main/kernels/portable/cpu/op_index.cpp
  - https://github.com/pytorch/executorch/blob/main/extension/tensor/tensor_ptr_maker.h
examples:
  - |
    E 00:00:01.20 executorch:advanced_index_util.cpp:463] Check failed (index_val >= 0 && index_val < in.size(i)): Index 600 is out of bounds for input dimension 0 with size 512.
  - |
    E 00:00:00.004100 executorch:op_embedding.cpp:120] Check failed (indices_ptr[i] < weight_height): indices_ptr[0] 151644 >= weight.size(0) 32000
counterexamples:
  - |
    IndexError: index out of range in self
