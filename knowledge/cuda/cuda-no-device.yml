id: cuda-no-device
title: CUDA sees no usable GPU
runtime: cuda
certainty: symptom
match:
  - message: {any: [No CUDA GPUs are available, no CUDA-capable device is detected, Found no NVIDIA driver on your system]}
unless:
  - message: call to cuInit  # TensorFlow logs this and carries on with the CPU
cause: >-
  The driver is missing, the container was given no GPU, or `CUDA_VISIBLE_DEVICES` hides them all.
steps:
  - do: >-
      Install the ROCm build of the package: this one looks for an NVIDIA GPU.
    when: {facts: {accelerator: amd}}
    unless: {facts: {backend: rocm}}
  - do: Start the container with `--gpus all`, and check that `nvidia-smi` works inside it.
    when: {facts: {host: container}}
    unless:
      - facts: {accelerator: [amd, intel, apple, ascend, tpu, none]}
      - settings: {--gpus: true}
      - facts: {pasted: nvidia-smi}
  - do: >-
      Request a GPU for the Ray task or actor: Ray hides every GPU from those that asked for none.
    when: {context: {regex: 'ray::|-packages/ray/'}}
  - do: >-
      Print `CUDA_VISIBLE_DEVICES` in the failing process: an empty value hides every GPU, even one that the driver
      lists.
    unless:
      - facts: {accelerator: [amd, intel, apple, ascend, tpu, none]}
      - context: failed to initialize CUDA
  - do: Check that `CUDA_VISIBLE_DEVICES` is not empty, which hides every GPU.
    when: {context: failed to initialize CUDA, title: {regex: '(?i)cuda|gpu'}}
    unless: {facts: {accelerator: [amd, intel, apple, ascend, tpu, none]}}
  - do: Run `nvidia-smi` in the same environment, to see whether the driver finds the GPU.
    unless:
      - facts: {accelerator: [amd, intel, apple, ascend, tpu, none]}
      - facts: {pasted: nvidia-smi}
    look_further: true
sources:
  - https://github.com/NVIDIA/cuda-python/blob/816418f7801fd273da4a8a39dff6b36a7195971e/cuda_core/cuda/core/experimental/_utils/runtime_cuda_error_explanations.py
  - https://github.com/lliuz/ARFlow/issues/23
examples:
  - |
    RuntimeError: No CUDA GPUs are available
counterexamples:
  - |
    RuntimeError: No HIP GPUs are available
