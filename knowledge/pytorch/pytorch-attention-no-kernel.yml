id: pytorch-attention-no-kernel
title: no enabled attention backend supports this GPU and input
runtime: pytorch
certainty: symptom
match:
  - message: {any: [No available kernel. Aborting execution, No viable backend for scaled_dot_product_attention]}
unless:
  - context: Enable it with TORCH_ROCM_AOTRITON_ENABLE_EXPERIMENTAL
cause: >-
  The code restricted `scaled_dot_product_attention` to fused backends, and each of them declined the GPU, data type,
  mask or shape. The warnings just above the error say why.
steps:
  - Add `SDPBackend.MATH` to the `sdpa_kernel` list, to fall back on the general backend.
  - do: Set `TORCH_ROCM_AOTRITON_ENABLE_EXPERIMENTAL=1`, which the fused backends need on some Radeon GPUs.
    when: {facts: {accelerator: amd}}
sources:
  - https://github.com/pytorch/pytorch/blob/main/torch/nn/functional.py
  - https://github.com/pytorch/pytorch/blob/main/torch/testing/_internal/common_cuda.py
  - https://github.com/ROCm/TheRock/issues/1946
examples:
  - |
    RuntimeError: No available kernel. Aborting execution.
counterexamples:
  - |
    RuntimeError: CUDA error: no kernel image is available for execution on the device
  - |
    UserWarning: Flash Efficient attention on Current AMD GPU is still experimental. Enable it with TORCH_ROCM_AOTRITON_ENABLE_EXPERIMENTAL=1.
    RuntimeError: No available kernel. Aborting execution.
