id: pytorch-cpu-only-build
title: the installed PyTorch was built without CUDA or ROCm
runtime: pytorch
certainty: confirmed
match:
  - message: Torch not compiled with CUDA enabled
cause: >-
  The program asked for a `cuda` device, but this PyTorch has no support for one. PyPI's wheels for Windows and macOS
  are such builds, and installing another package can swap one in.
steps:
  - do: >-
      Select `mps` or `cpu` where the code in the traceback asks for `cuda`: PyTorch for macOS has no CUDA.
    when: {facts: {os: macos}}
  - do: Uninstall `torch`, and install it from the index for your CUDA or ROCm version.
    unless:
      - facts: {os: macos}
      - facts: {accelerator: [intel, apple, ascend, tpu, none]}
  - do: >-
      Without an NVIDIA or AMD GPU, select another device, such as `cpu` or `xpu`, where the code in the traceback asks
      for `cuda`.
    unless:
      - facts: {os: macos}
      - facts: {accelerator: [nvidia, amd]}
sources:
  - https://github.com/pytorch/pytorch/blob/main/torch/cuda/__init__.py
examples:
  - |
    AssertionError: Torch not compiled with CUDA enabled
counterexamples:
  - |
    RuntimeError: No CUDA GPUs are available
