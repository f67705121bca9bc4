id: cuda-device-busy
title: the GPU refused to accept this process
runtime: cuda
certainty: symptom
match:
  - message: {regex: 'CUDA-capable device.{0,12} busy or unavailable|cudaErrorDevicesUnavailable'}
cause: >-
  The GPU is in an exclusive or prohibited compute mode, or other work has filled it.
steps:
  - do: >-
      Check the compute mode with `nvidia-smi -q -d COMPUTE`. `Exclusive_Process` admits one process per GPU; an
      administrator lifts that with `nvidia-smi -c DEFAULT`.
    unless: {facts: {accelerator: amd}}
  - do: Look in `nvidia-smi` for other or left-over processes on the GPU, and stop those you own.
    unless:
      - facts: {accelerator: amd}
      - facts: {pasted: nvidia-smi}
sources:
  - https://github.com/NVIDIA/cuda-python/blob/816418f7801fd273da4a8a39dff6b36a7195971e/cuda_core/cuda/core/experimental/_utils/runtime_cuda_error_explanations.py
examples:
  - |
    RuntimeError: CUDA error: CUDA-capable device(s) is/are busy or unavailable
counterexamples:
  - |
    RuntimeError: CUDA error: no CUDA-capable device is detected
