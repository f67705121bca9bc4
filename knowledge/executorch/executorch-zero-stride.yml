id: executorch-zero-stride
title: an expanded tensor reaches ExecuTorch, which cannot describe its layout
runtime: executorch
certainty: confirmed
match:
  - message: '0 in strides is not supported for ExecuTorch'
cause: >-
  `expand` and `broadcast_to` repeat data with a stride of 0. ExecuTorch stores an order of dimensions in place of
  strides, and no order has that meaning.
steps:
  - >-
    Call `.contiguous()` on every example input, buffer or constant that comes from `expand` or `broadcast_to`, and
    export again.
reproduced_on: {executorch: 1.5.1}
sources:
  - https://github.com/pytorch/executorch/blob/main/exir/tensor.py
examples:
  - |
    RuntimeError: 0 in strides is not supported for ExecuTorch.
counterexamples:
  - |
    ValueError: At least one stride in the given numpy array is negative
