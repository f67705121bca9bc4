id: rocm-hipblaslt-kernels-missing
title: hipBLASLt has no kernel library for this GPU
runtime: rocm
certainty: suspected
match:
  - message: {regex: '(Cannot read|Could not load) "?\S*TensileLibrary_lazy_(?P<arch>gfx\w+)\.dat'}
    context: {regex: '(?i)(roc|hip)blaslt'}
  - message: HIPBLAS_STATUS_
    context: {regex: 'rocblaslt error: (Cannot read|Could not load) .*TensileLibrary_lazy_(?P<arch>gfx\w+)\.dat'}
redundant_if:
  - mentions: [ROCBLAS_USE_HIPBLASLT=0, HIPBLASLT_TENSILE_LIBPATH=]  # has tried both steps
cause: >-
  hipBLASLt supports fewer GPUs than rocBLAS, and loads its kernels from a `hipblaslt/library` directory. Either this
  GPU is not among them, or the package left the directory out, as some Ollama builds did.
steps:
  - do: >-
      Use rocBLAS alone: set `ROCBLAS_USE_HIPBLASLT=0`, `TORCH_BLAS_PREFER_HIPBLASLT=0` and, for `nn.Linear`,
      `DISABLE_ADDMM_CUDA_LT=1`.
    when: {facts: {runtime: pytorch}}
    unless: {facts: {runtime: [llama.cpp, ik_llama.cpp, ollama]}}
  - do: Set `ROCBLAS_USE_HIPBLASLT=0`, to use rocBLAS alone.
    unless: {facts: {runtime: pytorch}}
  - >-
    Point `HIPBLASLT_TENSILE_LIBPATH` at a `hipblaslt/library` directory of the same ROCm release that has `{arch}`
    files.
workaround_confirmed: true
sources:
  - https://github.com/ROCm/ROCm/issues/6203
  - https://github.com/ROCm/TheRock/issues/754
  - https://github.com/pytorch/pytorch/issues/138067
  - https://github.com/pytorch/pytorch/issues/150016
examples:
  - |
    rocblaslt error: Cannot read "TensileLibrary_lazy_gfx1101.dat": No such file or directory
    rocblaslt error: Could not load "TensileLibrary_lazy_gfx1101.dat"
    RuntimeError: CUDA error: HIPBLAS_STATUS_INVALID_VALUE when calling `hipblasLtMatmulAlgoGetHeuristic(ltHandle)`
counterexamples:
  - |
    rocBLAS error: Cannot read /opt/rocm/lib/rocblas/library/TensileLibrary.dat: Illegal seek for GPU arch : gfx1032
variants:
  - when:
      - context: {regex: '\b_(int|scaled)_mm\b'}
    title: this operation needs hipBLASLt, which has no kernel library for this GPU
    cause: >-
      PyTorch's int8 and FP8 matrix products call hipBLASLt themselves, without consulting the preferred BLAS library.
      So `TORCH_BLAS_PREFER_HIPBLASLT` and `ROCBLAS_USE_HIPBLASLT` cannot send them to rocBLAS.
    steps:
      - >-
        Avoid the call: use a model without int8 or FP8 products, or replace `_int_mm` with `a.float() @ b.float()`,
        which can round large sums.
      - >-
        For a GPU that hipBLASLt supports, point `HIPBLASLT_TENSILE_LIBPATH` at a `hipblaslt/library` of the same
        release that has `{arch}` files.
    sources:
      - https://github.com/pytorch/pytorch/blob/0040fe0d0ed6a2400c7aa65a5fdf352b81c88b1e/aten/src/ATen/cuda/CUDABlas.cpp
      - https://github.com/ROCm/TheRock/issues/6175
    examples:
      - |
        rocblaslt error: Could not load "TensileLibrary_lazy_gfx1030.dat"
        Traceback (most recent call last):
          File "/home/user/quant.py", line 21, in <module>
            out = torch._int_mm(x, weight)
        RuntimeError: CUDA error: HIPBLAS_STATUS_INVALID_VALUE when calling `hipblasLtMatmulAlgoGetHeuristic(ltHandle)`
