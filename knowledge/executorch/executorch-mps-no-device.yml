id: executorch-mps-no-device
title: ExecuTorch's MPS backend found no Metal GPU that it supports
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'assert failed.{0,4}_mtl_device != nil'}
cause: >-
  The backend skips Intel's integrated GPUs, and a headless session may have none. It was deprecated in ExecuTorch
  1.2 and removed in 1.5.
steps:
  - Lower the model with `CoreMLPartitioner` or `XnnpackPartitioner`, which need no such GPU.
sources:
  - https://github.com/pytorch/executorch/blob/main/.wiki/troubleshooting/runtime-errors.md
  - https://github.com/pytorch/executorch/blob/v1.4.1/docs/source/backends/mps/mps-overview.md
  - https://github.com/pytorch/executorch/blob/v1.4.1/backends/apple/mps/runtime/MPSDevice.mm
  - https://github.com/pytorch/executorch/pull/22181
examples:
  - |
    F 00:00:00.004100 executorch:MPSDevice.mm:120] In function MPSDevice(), assert failed: _mtl_device != nil
