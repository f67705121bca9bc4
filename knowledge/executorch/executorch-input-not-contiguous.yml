id: executorch-input-not-contiguous
title: ExecuTorch's Python runtime takes only contiguous or channels-last inputs
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'Input (?P<index>\d+) for method \w+ should be contiguous'}
cause: >-
  The runtime uses the tensor's memory as it is, and cannot describe the strides that a transpose, permute
  or slice leaves.
steps:
  - Call `.contiguous()` on input {index} before `execute` or `forward`.
reproduced_on: {executorch: 1.5.1}
sources:
  - https://github.com/pytorch/executorch/blob/main/extension/pybindings/pybindings.cpp
examples:
  - |
    RuntimeError: Input 0 for method forward should be contiguous or channels-last.
counterexamples:
  - |
    RuntimeError: input tensor must be contiguous
