id: executorch-qnn-runtime-built-with-old-sdk
title: the runtime was built for an older QNN than the one that reads the model
runtime: executorch
certainty: suspected
match:
  - message: {regex: 'Unknown QNN BinaryInfo version \d'}
  - message: {regex: 'Failed to retrieve backend binary info|Failed to parse QNN Graph Info|QNN context cache is invalid|Init failed for backend Qnn'}
    context: {regex: 'Unknown QNN BinaryInfo version \d'}
cause: >-
  Version 3 of the context binary's description is read only by ExecuTorch 0.6 or later, built against QNN API 2.21 or
  later. The model is not damaged.
steps:
  - >-
    Build the runtime from ExecuTorch 0.6 or later, with `QNN_SDK_ROOT` set to the SDK that exported the model;
    exporting again will not help.
sources:
  - https://github.com/pytorch/executorch/blob/main/backends/qualcomm/runtime/backends/QnnBackendCache.cpp
  - https://github.com/pytorch/executorch/issues/9311
examples:
  - |
    [WARNING] [Qnn ExecuTorch]: Unknown QNN BinaryInfo version 3.
    [ERROR] [Qnn ExecuTorch]: Failed to retrieve backend binary info from QNN context binary.
counterexamples:
  - |
    [ERROR] [Qnn ExecuTorch]: Failed to retrieve backend binary info from QNN context binary.
