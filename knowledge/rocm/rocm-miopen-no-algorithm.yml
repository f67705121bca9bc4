id: rocm-miopen-no-algorithm
title: MIOpen found no usable algorithm for a convolution
runtime: rocm
certainty: symptom
match:
  - message: No suitable algorithm was found to execute the required convolution
  - message: miopenStatus
    context: No suitable algorithm was found to execute the required convolution
outranks: [rocm-miopen-failed]
cause: >-
  Every solver was ruled out for this convolution. In the reports, mostly on Windows, the remaining solver needed a
  workspace and was given none (`IsEnoughWorkspace`). A warning of that name with `size: 0` shows it.
steps:
  - do: Set `torch.backends.cudnn.enabled = False`, which bypasses MIOpen at some cost in speed.
    when:
      - facts: {runtime: pytorch}
      - type: RuntimeError
        message: miopenStatus
  - do: >-
      Unset any `MIOPEN_DEBUG_CONV_*` variable that is 0: each takes solvers away.
    when: {mentions: MIOPEN_DEBUG_CONV_}
  - do: >-
      Run with `MIOPEN_ENABLE_LOGGING_CMD=1` and post the last `MIOpenDriver` line, which reproduces the convolution
      alone.
    unless: {mentions: {regex: 'MIOpenDriver(\.exe)? conv'}}
    look_further: true
sources:
  - https://github.com/ROCm/TheRock/issues/1229
  - https://github.com/ROCm/TheRock/issues/1126
  - https://github.com/ROCm/TheRock/issues/749
  - https://github.com/pytorch/pytorch/pull/33118
  - https://github.com/ROCm/rocm-libraries/issues/3559
examples:
  - |
    MIOpen Error: /src/ocl/convolutionocl.cpp:275: No suitable algorithm was found to execute the required convolution
    Traceback (most recent call last):
      File "/home/user/app/venv/lib/python3.12/site-packages/torch/nn/modules/conv.py", line 370, in _conv_forward
        return F.conv1d(
    RuntimeError: miopenStatusUnknownError
  - |
    With MIOPEN_ENABLE_LOGGING_CMD=1:

    MIOpen Error: /src/ocl/convolutionocl.cpp:275: No suitable algorithm was found to execute the required convolution
counterexamples:
  - |
    RuntimeError: Unable to find a valid cuDNN algorithm to run convolution
