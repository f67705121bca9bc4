id: executorch-qnn-second-load
title: QNN's shared buffers fail when a model is loaded a second time
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'PreRegisterMem failed to get file descriptor|Fail to pre register custom memory handle'}
  - message: {regex: 'Qnn|QNN'}
    context: {regex: 'PreRegisterMem failed to get file descriptor|Fail to pre register custom memory handle'}
cause: Old code registered the shared buffers of a model that had been unloaded.
steps:
  - Load the model once, and keep it for the life of the process.
fixed_in: {executorch: 1.1.0}
sources:
  - https://github.com/pytorch/executorch/pull/16000
  - https://github.com/pytorch/executorch/blob/main/.wiki/backends/qnn/debugging.md
examples:
  - |
    [ERROR] [Qnn ExecuTorch]: Fail to pre register custom memory handle
