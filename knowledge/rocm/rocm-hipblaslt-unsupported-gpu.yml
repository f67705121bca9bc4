id: rocm-hipblaslt-unsupported-gpu
title: PyTorch chose hipBLASLt on a GPU that hipBLASLt does not support
runtime: rocm
certainty: confirmed
match:
  - message: {regex: 'Attempting to use hipBLASLt on an? unsupported architecture'}
unless:
  - message: Overriding blas backend  # a warning: PyTorch fell back and went on
cause: >-
  PyTorch should fall back to hipBLAS on such a GPU. Some builds, notably the nightlies of October 2024, raise this
  error instead in `addmm`, which linear layers call. `TORCH_BLAS_PREFER_HIPBLASLT=0` does not avoid it.
steps:
  - >-
    Upgrade PyTorch: this bug has been fixed, and AMD ported the fix to its 2.5 branch in January 2025.
  - Set `DISABLE_ADDMM_CUDA_LT=1`.
sources:
  - https://github.com/pytorch/pytorch/issues/138067
  - https://github.com/ROCm/hipBLASLt/issues/1243
  - https://github.com/ROCm/pytorch/pull/1855
  - https://github.com/ROCm/ROCm/issues/3580
examples:
  - |
    RuntimeError: Attempting to use hipBLASLt on a unsupported architecture!
counterexamples:
  - |
    UserWarning: Attempting to use hipBLASLt on an unsupported architecture! Overriding blas backend to hipblas
    RuntimeError: mat1 and mat2 shapes cannot be multiplied (4x8 and 16x2)
