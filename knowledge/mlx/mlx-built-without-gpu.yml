id: mlx-built-without-gpu
title: the code needs a GPU backend that this build of MLX lacks
runtime: mlx
certainty: confirmed
match:
  - message: {regex: 'Cannot (set|get|make) gpu (device|stream) without gpu backend|\] No Metal back-end|Cannot get device info without metal backend'}
cause: >-
  `mlx[cpu]` has no GPU code, and Metal kernels run only on Apple's GPUs. Much code written on a Mac assumes Metal.
steps:
  - Guard that call with `mx.metal.is_available()`, and use plain MLX operations on the default device without Metal.
  - do: Install `mlx[cuda12]` in place of `mlx[cpu]` to use an NVIDIA GPU.
    when: {facts: {accelerator: nvidia}}
    unless: {message: {regex: '(?i)metal'}}
  - do: Install the released wheel with a native arm64 Python, which includes Metal.
    when: {facts: {os: macos}}
reproduced_on: {mlx: 0.32.5}
sources:
  - https://github.com/ml-explore/mlx/blob/main/mlx/device.cpp
  - https://github.com/ml-explore/mlx/blob/main/mlx/backend/common/metal_kernel.cpp
  - https://github.com/ml-explore/mlx/blob/main/docs/src/install.rst
examples:
  - |
    RuntimeError: [metal_kernel] No Metal back-end.
