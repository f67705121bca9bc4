id: cuda-blas-handle-failed
title: the GPU's BLAS library could not start
runtime: cuda
certainty: symptom
match:
  - message: {regex: '(CU|HIP)BLAS_STATUS_(NOT_INITIALIZED|ALLOC_FAILED)'}
cause: >-
  Creating the handle needs some free GPU memory and a healthy context. It fails on a nearly full GPU, after an
  earlier kernel fault such as an index out of range, and with libraries that do not suit the framework or driver.
steps:
  - >-
    Free some GPU memory, or use a smaller batch or model: the library needs memory of its own, which a nearly full GPU
    lacks.
  - do: Run with `CUDA_LAUNCH_BLOCKING=1`, which can bring out an earlier error.
    unless: {facts: {accelerator: amd}}
    look_further: true
  - do: Run with `AMD_LOG_LEVEL=3`, which can bring out an earlier error.
    when: {facts: {accelerator: amd}}
  - do: >-
      Try a tiny matrix product in a new process. A failure there points to the libraries or driver: compare with the
      framework's official container.
    look_further: true
sources:
  - https://github.com/EleutherAI/lm-evaluation-harness/issues/1689
  - https://github.com/tensorflow/tensorflow/issues/9489
examples:
  - |
    RuntimeError: CUDA error: CUBLAS_STATUS_NOT_INITIALIZED when calling `cublasCreate(handle)`
counterexamples:
  - |
    RuntimeError: CUDA error: CUBLAS_STATUS_NOT_SUPPORTED when calling `cublasGemmEx(handle)`
