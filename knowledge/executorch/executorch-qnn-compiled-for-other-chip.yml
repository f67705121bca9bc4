id: executorch-qnn-compiled-for-other-chip
title: the model was compiled for another Snapdragon than this device's
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'Request feature (arch|vtcm size) with value \d+ unsupported'}
    facts: {runtime: executorch}
  - message: {regex: 'Qnn|QNN|[Cc]ontext from binary'}
    context: {regex: 'Request feature (arch|vtcm size) with value \d+ unsupported'}
    facts: {runtime: executorch}
cause: A QNN context binary is built for one Hexagon version and memory size, which export takes from `soc_model`.
steps:
  - Export again with the `soc_model` that `adb shell getprop ro.soc.model` prints.
sources:
  - https://github.com/pytorch/executorch/blob/main/.wiki/backends/qnn/debugging.md
  - https://github.com/pytorch/executorch/blob/main/.wiki/backends/qnn/soc-compatibility.md
examples:
  - |
    [ERROR] [Qnn ExecuTorch]: QnnDsp <E> Request feature arch with value 75 unsupported
counterexamples:
  - |
    [ERROR] [Qnn ExecuTorch]: QnnDsp <E> Using newer context binary on old SDK
