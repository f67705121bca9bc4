id: cuda-fabric-manager-not-running
title: an NVIDIA driver service, usually Fabric Manager, is not ready
runtime: cuda
certainty: confirmed
match:
  - message: {any: [system not yet initialized, cudaErrorSystemNotReady, CUDA_ERROR_SYSTEM_NOT_READY]}
cause: >-
  On machines with NVSwitch (HGX A100, H100 and later), CUDA does not start until Fabric Manager has set up the links.
steps:
  - do: >-
      On the host, install `nvidia-fabricmanager` in exactly the driver's version, start it, and check `systemctl status
      nvidia-fabricmanager`.
    unless:
      - facts: {os: windows}
      - facts: {accelerator: amd}
sources:
  - https://github.com/NVIDIA/cuda-python/blob/816418f7801fd273da4a8a39dff6b36a7195971e/cuda_core/cuda/core/experimental/_utils/runtime_cuda_error_explanations.py
  - https://github.com/gpustack/gpustack/issues/1254
  - https://github.com/nanoporetech/dorado/issues/1214
examples:
  - |
    RuntimeError: Unexpected error from cudaGetDeviceCount(). Did you run some cuda functions before calling NumCudaDevices() that might have already set an error? Error 802: system not yet initialized
counterexamples:
  - |
    RuntimeError: CUDA error: CUBLAS_STATUS_NOT_INITIALIZED when calling `cublasCreate(handle)`
