id: pytorch-extension-cuda-mismatch
title: the CUDA toolkit differs from the one that PyTorch was built with
runtime: pytorch
certainty: confirmed
match:
  - message: {regex: 'detected CUDA version \(\S+\) mismatches the version that was used to compile'}
cause: >-
  An extension must be compiled with the same major CUDA version as PyTorch. In an isolated build, pip may also have
  installed another PyTorch than yours.
steps:
  - >-
    Point `CUDA_HOME` at a toolkit of the version that `torch.version.cuda` gives, or install the PyTorch build for your
    toolkit.
  - Build with `--no-build-isolation`, so that your PyTorch is the one used.
sources:
  - https://github.com/pytorch/pytorch/blob/main/torch/utils/cpp_extension.py
examples:
  - |
    RuntimeError: The detected CUDA version (11.8) mismatches the version that was used to compile PyTorch (12.4). Please make sure to use the same CUDA versions.
counterexamples:
  - |
    RuntimeError: CUDA error: CUDA driver version is insufficient for CUDA runtime version
