id: cuda-driver-library-mismatch
title: the loaded `libcuda` does not match the NVIDIA kernel driver
runtime: cuda
certainty: confirmed
match:
  - message: {any: [unsupported display driver / cuda driver combination, forward compatibility was attempted on non supported HW]}
cause: >-
  The driver's user-space library and its kernel module must be of one version. They differ after an update without a
  reboot, or when a container's forward-compatibility copy is loaded on a driver or GPU that cannot use it.
steps:
  - do: Keep `/usr/local/cuda/compat` off the container's library path, so that the host's `libcuda` is used.
    when: {facts: {host: container}}
  - do: Choose an image whose CUDA version is no newer than the one that `nvidia-smi` shows on the host.
    when: {facts: {host: container}}
  - >-
    Reboot the machine: after a driver update, the old kernel module stays loaded until then.
workaround_confirmed: false
sources:
  - https://github.com/NVIDIA/cuda-python/blob/816418f7801fd273da4a8a39dff6b36a7195971e/cuda_core/cuda/core/experimental/_utils/runtime_cuda_error_explanations.py
  - https://github.com/gpustack/gpustack/issues/1254
examples:
  - |
    RuntimeError: Unexpected error from cudaGetDeviceCount(). Did you run some cuda functions before calling NumCudaDevices() that might have already set an error? Error 803: system has unsupported display driver / cuda driver combination
counterexamples:
  - |
    RuntimeError: Unexpected error from cudaGetDeviceCount(). Did you run some cuda functions before calling NumCudaDevices() that might have already set an error? Error 802: system not yet initialized
