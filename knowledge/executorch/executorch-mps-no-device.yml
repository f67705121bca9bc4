id: executorch-mps-no-device
title: ExecuTorch's MPS backend found no Metal GPU that it supports
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'assert failed.{0,4}_mtl_device != nil'}
cause: >-
  The backend skips Intel's integrated GPUs, and a headless session may have none. It is deprecated since ExecuTorch
  1.2.
steps:
  - Lower the model with `CoreMLPartitioner` or `XnnpackPartitioner`, which need no such GPU.
sources:
  - https://github.com/pytorch/executorch/blob/main/.wiki/troubleshooting/runtime-errors.md
  - https://github.com/pytorch/executorch/blob/main/docs/source/backends/mps/mps-overview.md
examples:
  - |
    F 00:00:00.004100 executorch:MPSDevice.mm:120] In function MPSDevice(), assert failed: _mtl_device != nil
