id: rocm-no-code-object
title: the binary has no code for one of the AMD GPUs in this machine
runtime: rocm
certainty: confirmed
match:
  - message: {any: [hipErrorNoBinaryForGpu, Unable to find code object for all current devices, No device code available for function]}
unless:
  - title: {regex: '(?i)\b(hang(s|ing)?|freez(es?|ing)|spinning|GPU reset)\b'}  # it got past this
cause: >-
  HIP binaries hold machine code for a fixed list of `gfx` targets. Older runtimes abort as soon as any visible GPU,
  even an unused integrated one, is not on that list.
steps:
  - do: Try the unsupported `HSA_OVERRIDE_GFX_VERSION=10.3.0`, which makes this gfx103x card use the code for gfx1030.
    when: {mentions: {regex: '(?i)\bgfx103[1-6]\b|\bRX ?6[4-7][05]0'}}
    unless:
      - facts: {os: [windows, wsl, macos]}
      - settings: {HSA_OVERRIDE_GFX_VERSION: true}
      - mentions: {regex: '(?i)Name: +gfx1[12]\d\d|\bRX ?[79]\d[05-7]0'}  # the gfx103x is then an integrated GPU
  - do: >-
      Use an older build, or a community build for `gfx803`: AMD ended support for Polaris and Fiji cards around ROCm
      4.0.
    when: {mentions: {regex: '(?i)\bgfx803\b|\bRX ?[45][5-9]0X?\b'}}
    unless: {mentions: {regex: '(?i)\bgfx(90[06-9a]|9[45]\d|1[0-2]\d\d)\b|\bRX ?[5679]\d{3}|Radeon VII|\bVega (10|20|56|64)\b'}}
  - do: >-
      Try `HSA_OVERRIDE_GFX_VERSION=9.0.0`, which has worked on some Ryzen APUs. ROCm does not officially support their
      Vega graphics.
    when: {mentions: {regex: '(?i)\bgfx90[2c]\b|Renoir|Cezanne|Raven Ridge'}}
    unless:
      - facts: {os: windows}
      - facts: {gpus: several}
  - do: Hide any GPU that you do not use, such as an integrated one, with `ROCR_VISIBLE_DEVICES`.
    when: {facts: {gpus: several}, mentions: {regex: '\bgfx(90[2c]|103[5-7]|1103)\b|\biGPU\b'}}
    unless: {facts: {os: windows}}
  - do: Compile the program and its ROCm libraries for your `gfx` target. ROCm does not officially support RX 5000 cards.
    when: {mentions: {regex: '(?i)\bName: +gfx101\d\b|\bRX ?5[3-7]00(M|XT)?\b'}}
  - >-
    Install or compile a build that covers your `gfx` target. A wheel or image has its own list, whatever the host's
    ROCm.
  - do: Check with `rocminfo` for a second, integrated GPU, and hide it with `ROCR_VISIBLE_DEVICES`.
    unless:
      - facts: {pasted: rocminfo}
      - facts: {gpus: [one, several]}
      - facts: {os: windows}
    look_further: true
sources:
  - https://github.com/ROCm/ROCm/issues/1623
  - https://github.com/ROCm/ROCm/issues/1797
  - https://github.com/ROCm/ROCm/issues/1676
  - https://github.com/ROCm/ROCm/issues/1454
  - https://github.com/ROCm/ROCm/issues/1560
  - https://github.com/ROCm/ROCm/issues/3840
  - https://github.com/ROCm/ROCm/issues/1587
  - https://github.com/ROCm/ROCm/issues/1743
  - https://github.com/ROCm/ROCm/issues/1299
examples:
  - |
    "hipErrorNoBinaryForGpu: Unable to find code object for all current devices!"
    Aborted (core dumped)
counterexamples:
  - |
    RuntimeError: HIP error: invalid device ordinal
  - |
    Title: Training hangs after a few steps

    "hipErrorNoBinaryForGpu: Unable to find code object for all current devices!"
    Aborted (core dumped)
variants:
  - when:
      - mentions: {regex: '(?i)\b(py)?torch[- ]cpu\b|download\.pytorch\.org/whl/cpu\b'}
    title: a ROCm build is being loaded, and has no code for this GPU
    cause: >-
      The message comes from the HIP runtime, and PyTorch's ROCm wheels bundle their own copy of it. A CPU build cannot
      print it, and uninstalling ROCm does not remove such a wheel. `python -m pip show torch` gives its version and
      location.
    steps:
      - >-
        To use the CPU build, repeat `python -m pip uninstall torch` until none is left, and install it again: a ROCm
        wheel is still being imported.
    sources:
      - https://github.com/ROCm/ROCm/issues/1727
      - https://github.com/ROCm/ROCm/issues/1572
    examples:
      - |
        I installed pytorch-cpu.

        "hipErrorNoBinaryForGpu: Unable to find code object for all current devices!"
  - when:
      - mentions: {regex: 'amdhsa--gfx90[2c]\S* - \[Not Found\]'}
    title: the binary has no code for this APU's integrated GPU
    cause: >-
      HIP binaries hold machine code for a fixed list of `gfx` targets. Older runtimes abort as soon as any visible GPU,
      even an unused integrated one, is not on that list. ROCm does not officially support the Vega graphics in Ryzen
      APUs.
    steps:
      - >-
        Try `HSA_OVERRIDE_GFX_VERSION=9.0.0`, which uses the build's gfx900 code. That has worked on Ryzen 4000 and 5000
        APUs, though not with every release.
      - do: To use a discrete GPU, select it alone with `ROCR_VISIBLE_DEVICES`.
        unless: {facts: {gpus: one}}
    sources:
      - https://github.com/ROCm/ROCm/issues/1743
      - https://github.com/ROCm/rocBLAS/issues/1398
      - https://github.com/ROCm/ROCm/issues/1587
      - https://github.com/ROCm/ROCm/issues/2216
    examples:
      - |
        "hipErrorNoBinaryForGpu: Unable to find code object for all current devices!"
        :1:hip_code_object.cpp :460 : 1200 us:     amdgcn-amd-amdhsa--gfx90c:xnack- - [Not Found]
