id: rocm-miopen-failed
title: a call into MIOpen failed
runtime: rocm
certainty: symptom
match:
  - message: {regex: 'miopenStatus(Unknown|InternalError|BadParm|NotImplemented|InvalidValue)'}
  - message: {regex: '^MIOpen Error'}
cause: >-
  The status is MIOpen's general one. The reason is in the `MIOpen Error` line that it writes to standard error, which
  notebooks and applications' error reports can leave out.
steps:
  - do: Set `torch.backends.cudnn.enabled = False`, which bypasses MIOpen at some cost in speed.
    when:
      - facts: {runtime: pytorch}
      - type: RuntimeError
        message: miopenStatus
  - do: >-
      Run from a terminal with `MIOPEN_ENABLE_LOGGING_CMD=1 MIOPEN_LOG_LEVEL=6`: the first `MIOpen Error` line gives the
      reason, and the last `MIOpenDriver` line reproduces the operation alone.
    look_further: true
sources:
  - https://github.com/ROCm/ROCm/issues/5441
  - https://github.com/ROCm/ROCm/issues/1661
  - https://github.com/ROCm/tensorflow-upstream/issues/1419
  - https://github.com/pytorch/pytorch/pull/33118
examples:
  - |
    RuntimeError: miopenStatusInternalError
counterexamples:
  - |
    RuntimeError: cuDNN error: CUDNN_STATUS_INTERNAL_ERROR
variants:
  - when:
      # Output of `rocminfo` in which no GPU follows the CPU agent.
      - mentions: {regex: 'Device Type: +CPU(?:[^G]|G[^P]|GP[^U])*\z'}
    title: a call into MIOpen failed, perhaps because the job has no GPU
    cause: >-
      The status is MIOpen's general one. It has come from running on a cluster node that has no GPU.
    steps:
      - >-
        Run it where there is a GPU: the `rocminfo` output here shows only a CPU. On a cluster, submit a job that
        requests one.
      - do: Set `MIOPEN_LOG_LEVEL=6`, and read the first `MIOpen Error` line.
        look_further: true
    sources:
      - https://github.com/ROCm/ROCm/issues/1661
    examples:
      - |
        Agent 1
          Device Type:             CPU

        RuntimeError: miopenStatusUnknownError
  - when:
      - context: {regex: '/llvm/bin/clang\S*: No such file'}
    title: MIOpen cannot find ROCm's compiler
    cause: >-
      MIOpen compiles kernels at run time with the clang of its own ROCm release. An upgrade can leave the compiler's
      package at the earlier release.
    steps:
      - Check that ROCm's LLVM package is installed, and from the same release as MIOpen.
      - >-
        Remove an earlier release's ROCm packages by name (`dpkg -l | grep -E 'hsa|hip|llvm|rocm|rock'`), and reinstall
        one release. Keep system packages such as `libllvm`: the desktop needs them.
    sources:
      - https://github.com/ROCm/ROCm/issues/1260
    examples:
      - |
        /opt/rocm-4.1.0/bin/clang-ocl: line 49: /opt/rocm-4.1.0/llvm/bin/clang: No such file or directory
        MIOpen Error: /src/tmp_dir.cpp:47: Can't execute cd /tmp/miopen-kernel
        RuntimeError: miopenStatusUnknownError
  - when:
      - message: MIOpen Error
      - context: MIOpen Error
    title: a call into MIOpen failed
    cause: >-
      The reason is in the first `MIOpen Error` line. A `miopenStatus` error after it is only the general status.
    steps:
      - do: Set `torch.backends.cudnn.enabled = False`, which bypasses MIOpen at some cost in speed.
        when:
          - facts: {runtime: pytorch}
          - type: RuntimeError
            message: miopenStatus
      - do: >-
          Run with `MIOPEN_ENABLE_LOGGING_CMD=1`: the last `MIOpenDriver` line repeats the failing operation without
          your model or data.
        unless: {mentions: MIOpenDriver}
        look_further: true
    sources:
      - https://github.com/ROCm/ROCm/issues/5441
      - https://github.com/pytorch/pytorch/pull/33118
    examples:
      - |
        MIOpen Error: /src/ocl/convolutionocl.cpp:150: Invalid filter channel number
        RuntimeError: miopenStatusBadParm
