id: rocm-no-device
title: HIP sees no usable GPU
runtime: rocm
certainty: symptom
match:
  - message: {any: [No HIP GPUs are available, no ROCm-capable device is detected, hipErrorNoDevice]}
unless:
  - title: {regex: '(?i)\b(hang(s|ing)?|freez(es?|ing)|spinning|GPU reset)\b'}  # it got past this
outranks: [rocm-miopen-failed]
cause: >-
  The runtime found no GPU that it may use and supports. The device files may be out of reach, a variable may hide the
  GPU, or libraries from different ROCm releases may be mixed.
steps:
  - do: Start the container with `--device /dev/kfd --device /dev/dri`.
    when: {facts: {host: container}}
    unless:
      - facts: {os: windows}
      - mentions: /dev/kfd
  - do: >-
      Check that the program's own ROCm release (a wheel or image brings one) supports the card, and that no releases
      are mixed.
    when: {mentions: {regex: 'Device Type: +GPU'}}
    unless: {mentions: {regex: '\bMI[23]\d\d'}}
  - do: >-
      Check that `rocminfo` lists the GPU in the same environment, and that you are in the `render` and `video` groups.
    unless:
      - facts: {os: windows}
      - facts: {pasted: rocminfo}
    look_further: true
  - do: Check that neither `HIP_VISIBLE_DEVICES` nor `ROCR_VISIBLE_DEVICES` hides the GPU.
    look_further: true
  - do: Run with `AMD_LOG_LEVEL=4`, which shows what HIP rejects.
    unless: {settings: {AMD_LOG_LEVEL: true}}
    look_further: true
sources:
  - https://github.com/ROCm/ROCm/issues/5924
  - https://github.com/ROCm/ROCm/issues/1666
  - https://github.com/ROCm/rocm-install-on-linux/blob/develop/docs/how-to/docker.rst
  - https://github.com/ROCm/rocm-install-on-linux/blob/develop/docs/install/prerequisites.rst
  - https://github.com/ROCm/ROCm/issues/3664
examples:
  - |
    RuntimeError: No HIP GPUs are available
  - |
    HIP error 100: no ROCm-capable device is detected
counterexamples:
  - |
    RuntimeError: No CUDA GPUs are available
  - |
    Title: Training hangs after a few steps

    RuntimeError: No HIP GPUs are available
variants:
  - when:
      - message: {regex: No HIP GPUs are available|no ROCm-capable device is detected|hipErrorNoDevice}
        facts: {os: wsl}
    title: HIP sees no usable GPU under WSL
    cause: >-
      WSL reaches the GPU through the Windows driver. That needs a supported card and an HSA runtime that works under
      WSL. Some PyTorch wheels bundle one for native Linux only, which is then loaded instead.
    steps:
      - do: >-
          Use the wheel from AMD's WSL guide, and replace `libhsa-runtime64.so` in `torch/lib` with the one in
          `/opt/rocm/lib`. Repeat that after reinstalling torch.
        when: {facts: {runtime: pytorch}}
        unless: {versions: {rocm: '>=7.2.1'}}
      - do: >-
          Install [librocdxg](https://github.com/ROCm/librocdxg), which ROCm 7.2.1 and later need under WSL, and before
          7.13 set `HSA_ENABLE_DXG_DETECTION=1`.
        unless:
          - versions: {rocm: <7.2.1}
          - mentions: librocdxg
      - Check the card against AMD's WSL support matrix.
    sources:
      - https://github.com/ROCm/hip/issues/3710
      - https://github.com/ROCm/librocdxg/blob/021a477ae052e38dc03c82213480157b20a10735/README.md
      - https://github.com/ROCm/librocdxg/issues/34
      - https://github.com/ROCm/ROCm/issues/3402
    examples:
      - |
        Kernel: 6.6.87.2-microsoft-standard-WSL2

        RuntimeError: No HIP GPUs are available
  - when:
      - facts: {os: windows}
    title: HIP sees no usable GPU on Windows
    cause: >-
      The runtime found no GPU that it supports through the Windows driver. A build can have kernels for a card that its
      Windows runtime does not detect.
    steps:
      - do: >-
          Check that this ROCm release supports the card on Windows: the RX 580, Vega and Radeon VII have given this
          error.
        when: {mentions: {regex: '(?i)\bRX ?[45][5-9]0\b|\bVega\b|Radeon VII|\bgfx(80\d|90[06])\b'}}
      - do: >-
          Try `HIP_VISIBLE_DEVICES=0`, and `1` after it, to select a GPU that `hipInfo` from the same ROCm build lists.
        unless: {facts: {gpus: one}}
      - Update the Adrenalin driver, and repair the Visual C++ redistributable.
      - do: Run with `AMD_LOG_LEVEL=4`, which logs HIP's start-up.
        unless: {settings: {AMD_LOG_LEVEL: true}}
        look_further: true
    sources:
      - https://github.com/lemonade-sdk/llamacpp-rocm/issues/3
      - https://github.com/ROCm/hip/issues/3910
      - https://github.com/ROCm/hip/issues/3805
      - https://github.com/ROCm/TheRock/issues/1904
      - https://github.com/patientx-cfz/comfyui-rocm/issues/109
      - https://github.com/warpfront/hipfire/issues/112
      - https://github.com/ROCm/ROCm/issues/2941
    examples:
      - |
        HIP Library Path: C:\app\amdhip64_7.dll
        HIP error 100: no ROCm-capable device is detected
