id: cuda-uncorrectable-ecc
title: the GPU reported an uncorrectable memory error
runtime: cuda
certainty: confirmed
match:
  - message: {any: [uncorrectable ECC error, cudaErrorECCUncorrectable, CUDA_ERROR_ECC_UNCORRECTABLE]}
cause: >-
  The GPU's error correction detected damage that it could not repair. This is nearly always a hardware fault.
steps:
  - do: >-
      Find the GPU with `nvidia-smi -q -d ECC`, and reset it or reboot: this is nearly always a hardware fault.
    unless: {facts: {accelerator: amd}}
  - Move the job to another GPU, and have this one checked should the error return on it.
sources:
  - https://github.com/vllm-project/vllm/issues/5222
  - https://github.com/NVIDIA/cuda-python/blob/816418f7801fd273da4a8a39dff6b36a7195971e/cuda_core/cuda/core/experimental/_utils/runtime_cuda_error_explanations.py
examples:
  - |
    RuntimeError: CUDA error: uncorrectable ECC error encountered
counterexamples:
  - |
    RuntimeError: CUDA error: an illegal memory access was encountered
