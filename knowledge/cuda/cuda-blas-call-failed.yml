id: cuda-blas-call-failed
title: a matrix multiplication failed to run on the GPU
runtime: cuda
certainty: symptom
match:
  - message: {regex: 'CUBLAS_STATUS_(EXECUTION_FAILED|INTERNAL_ERROR)'}
cause: >-
  After a kernel fault every later CUDA call fails, and cuBLAS is often just the first to notice.
steps:
  - do: >-
      Run with `CUDA_LAUNCH_BLOCKING=1` and CUDA graphs off, and read the first error or `Assertion` line: cuBLAS often
      only reports an earlier kernel's fault.
    look_further: true
sources:
  - https://github.com/NVIDIA/cuda-python/blob/816418f7801fd273da4a8a39dff6b36a7195971e/cuda_core/cuda/core/experimental/_utils/runtime_cuda_error_explanations.py
  - https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md
examples:
  - |
    RuntimeError: CUDA error: CUBLAS_STATUS_EXECUTION_FAILED when calling `cublasGemmEx(handle, opa, opb, m, n, k)`
counterexamples:
  - |
    RuntimeError: CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`
