id: rocm-miopen-kernel-build-failed
title: MIOpen failed to compile one of its kernels at run time
runtime: rocm
certainty: symptom
match:
  - message: Code object build failed
  - message: {regex: 'miopenStatus|HIPRTC_ERROR_COMPILATION|comgr status'}
    context: {regex: 'Code object build failed|MIOpen\(\w+\): Error \[(Compile|BuildHip|BuildOcl)\]'}
outranks: [rocm-miopen-failed]
redundant_if:
  - mentions: {regex: '\[SetIsaName\].*gfx900:sramecc'}  # `rocm-miopen-gfx900-sramecc` has the cause
cause: >-
  MIOpen builds some kernels on first use. That fails when a header is missing, when the kernel's source does not
  support this GPU, or when MIOpen and the compiler libraries come from different releases. The kernel is MIOpen's own,
  so the fault is usually in ROCm or its installation, not in your code.
steps:
  - do: Set `torch.backends.cudnn.enabled = False`, which bypasses MIOpen at some cost in speed.
    when:
      - facts: {runtime: pytorch}
      - type: RuntimeError
        message: miopenStatus
  - do: >-
      Try another PyTorch wheel: each brings its own MIOpen.
    when: {facts: {runtime: pytorch}}
  - do: Run with `MIOPEN_LOG_LEVEL=6`, which prints the compiler's error.
    unless: {context: {regex: '\berror:\s'}}
    look_further: true
sources:
  - https://github.com/ROCm/ROCm/issues/1572
  - https://github.com/ROCm/ROCm/issues/6150
  - https://github.com/ROCm/TheRock/issues/4852
  - https://github.com/pytorch/pytorch/pull/33118
examples:
  - |
    MIOpen(HIP): Error [BuildHip] HIPRTC status = HIPRTC_ERROR_COMPILATION (6), source file: MIOpenNeuron.cpp
    MIOpen Error: /src/hipoc/hipoc_program.cpp:299: Code object build failed. Source: MIOpenNeuron.cpp
    RuntimeError: miopenStatusUnknownError
counterexamples:
  - |
    MIOpen Error: /src/ocl/convolutionocl.cpp:275: No suitable algorithm was found to execute the required convolution
