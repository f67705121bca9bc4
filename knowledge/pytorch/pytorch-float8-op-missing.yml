id: pytorch-float8-op-missing
title: PyTorch does not implement this operation for FP8 tensors
runtime: pytorch
certainty: confirmed
match:
  - message: {regex: '"\w+" not implemented for .Float8_\w+'}
cause: >-
  The FP8 types are for storage and for scaled matrix multiplication. Ordinary arithmetic, `mm` and `addmm` have no
  kernels for them.
steps:
  - >-
    Convert the tensor to `bfloat16` or `float16` before the operation, or use `torch._scaled_mm` for an FP8 matrix
    product.
  - do: Give `torch._scaled_mm` the type `float8_e4m3fn` on gfx12 and gfx950, but `float8_e4m3fnuz` on gfx942.
    when: {facts: {accelerator: amd}}
sources:
  - https://github.com/ROCm/ROCm/issues/6019
examples:
  - |
    NotImplementedError: "addmm_cuda" not implemented for 'Float8_e4m3fn'
counterexamples:
  - |
    RuntimeError: "addmm_impl_cpu_" not implemented for 'Half'
