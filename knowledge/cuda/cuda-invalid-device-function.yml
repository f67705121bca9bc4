id: cuda-invalid-device-function
title: a kernel was not compiled for this NVIDIA GPU
runtime: cuda
certainty: suspected
match:
  - message: {regex: 'CUDA error.{0,120}: invalid device function|cudaErrorInvalidDeviceFunction'}
unless:
  - context: {regex: 'hipError|HIP|ROCm|\bgfx\d{3}'}
cause: >-
  CUDA gives this error when the kernel does not exist in the binary, or was not compiled for the GPU's architecture.
steps:
  - do: >-
      Rebuild for the card's compute capability (`nvidia-smi --query-gpu=compute_cap --format=csv`), through
      `CMAKE_CUDA_ARCHITECTURES` or, for a PyTorch extension, `TORCH_CUDA_ARCH_LIST`.
    unless: {facts: {accelerator: amd}}
sources:
  - https://github.com/NVIDIA/cuda-python/blob/816418f7801fd273da4a8a39dff6b36a7195971e/cuda_core/cuda/core/experimental/_utils/runtime_cuda_error_explanations.py
examples:
  - |
    RuntimeError: CUDA error: invalid device function
counterexamples:
  - |
    RuntimeError: HIP error: invalid device function
