id: executorch-xnnpack-input-dim-order
title: an older XNNPACK backend refuses a partition whose input is not contiguous
runtime: executorch
certainty: confirmed
match:
  - message: 'XNNPACK backend only supports contiguous memory format for inputs'
cause: >-
  The check covers every tensor that enters a delegated partition, so a `permute` inside the model can trip it.
  Release 0.7 dropped the check.
steps:
  - >-
    Call `.contiguous()` on the example inputs, and after the `permute` or `transpose` that feeds the node named in
    the error.
fixed_in: {executorch: 0.7.0}
sources:
  - https://github.com/pytorch/executorch/pull/11118
  - https://github.com/pytorch/executorch/blob/v0.6.0/backends/xnnpack/xnnpack_preprocess.py
examples:
  - |
    RuntimeError: XNNPACK backend only supports contiguous memory format for inputs.Expecting dim_order: (0, 1, 2), but got (2, 0, 1) for a placeholder node x.
