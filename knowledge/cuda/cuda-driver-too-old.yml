id: cuda-driver-too-old
title: the NVIDIA driver is older than this build's CUDA version, or missing
runtime: cuda
certainty: confirmed
match:
  - message: {any: [CUDA driver version is insufficient for CUDA runtime version, The NVIDIA driver on your system is too old, cudaErrorInsufficientDriver]}
cause: >-
  A CUDA runtime needs a driver of at least its own major version. It reports the same error when it finds no driver
  at all, as in a container started without GPUs.
steps:
  - do: >-
      Use JetPack's own CUDA toolkit. From JetPack 5, a newer one can work with its `cuda-compat` libraries first on
      `LD_LIBRARY_PATH`.
    when: {facts: {host: jetson}}
  - do: >-
      Update the driver until `nvidia-smi` shows at least the build's CUDA version, or install a build for the version
      that it shows now.
    unless:
      - facts: {host: jetson}
      - facts: {accelerator: [amd, intel, apple, ascend, tpu, none]}
  - do: >-
      Start the container with `--gpus all`: without it, the container has no driver.
    when: {facts: {host: container}}
    unless:
      - settings: {--gpus: true}
      - facts: {accelerator: [amd, intel, apple, ascend, tpu, none]}
  - do: >-
      Install the build for your hardware: this one is for NVIDIA GPUs.
    when: {facts: {accelerator: [amd, intel, apple, ascend, tpu, none]}}
sources:
  - https://github.com/NVIDIA/cuda-python/blob/816418f7801fd273da4a8a39dff6b36a7195971e/cuda_core/cuda/core/experimental/_utils/runtime_cuda_error_explanations.py
  - https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md
  - https://github.com/anduril/jetpack-nixos/pull/160
  - https://developer.nvidia.com/blog/simplifying-cuda-upgrades-for-nvidia-jetson-users/
examples:
  - |
    RuntimeError: The NVIDIA driver on your system is too old (found version 11040). Please update your GPU driver.
  - |
    RuntimeError: CUDA error: CUDA driver version is insufficient for CUDA runtime version
counterexamples:
  - |
    RuntimeError: CUDA error: the provided PTX was compiled with an unsupported toolchain.
