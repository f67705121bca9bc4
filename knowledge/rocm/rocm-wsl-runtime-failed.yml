id: rocm-wsl-runtime-failed
title: the ROCm runtime could not initialise a GPU under WSL
runtime: rocm
certainty: symptom
match:
  - message: {any: [hsa api call failure, HSA_STATUS_ERROR_OUT_OF_RESOURCES]}
    context: WSL environment detected
cause: >-
  Under WSL, ROCm reaches the GPU through the Windows driver. That takes librocdxg or, in earlier releases, a runtime
  built for WSL, which only some of them have. Each supports certain GPUs and driver versions.
steps:
  - do: >-
      Install [librocdxg](https://github.com/ROCm/librocdxg), which ROCm 7.2.1 and later need under WSL, and before 7.13
      set `HSA_ENABLE_DXG_DETECTION=1`.
    when: {versions: {rocm: '>=7.2.1'}}
    unless: {mentions: librocdxg}
  - >-
    Check your GPU, Ubuntu release, ROCm release and Windows driver against AMD's WSL support matrix. Only some releases
    before 7.2.1 have WSL packages (7.0.2 hasn't).
  - With a graphics card, connect the displays to it, and try disabling the integrated GPU in Device Manager.
sources:
  - https://github.com/ROCm/ROCm/issues/5509
  - https://github.com/ROCm/ROCm/issues/3677
  - https://github.com/ROCm/librocdxg/blob/021a477ae052e38dc03c82213480157b20a10735/README.md
  - https://github.com/ROCm/librocdxg/issues/34
  - https://github.com/ROCm/ROCm/issues/4435
  - https://github.com/ROCm/ROCm/issues/3402
  - https://github.com/ROCm/legacy-rocm-build/issues/6323
examples:
  - |
    WSL environment detected.
    hsa api call failure at: /src/rocminfo/rocminfo.cc:1306
    Call returned HSA_STATUS_ERROR_OUT_OF_RESOURCES: The runtime failed to allocate the necessary resources.
counterexamples:
  - |
    ROCk module is loaded
    hsa api call failure at: /src/rocminfo/rocminfo.cc:1306
    Call returned HSA_STATUS_ERROR_OUT_OF_RESOURCES: The runtime failed to allocate the necessary resources.
variants:
  - when:
      - mentions: Unable to locate package hsa-runtime-rocr4wsl
    title: ROCm's runtime for WSL was not installed, so no GPU is found
    steps:
      - >-
        Install a ROCm version that AMD's WSL guide names: only those have `hsa-runtime-rocr4wsl-amdgpu` (7.0.2 does
        not).
      - >-
        Use ROCm 7.2.1 or later with [librocdxg](https://github.com/ROCm/librocdxg), which needs no such package and
        lists Ryzen AI APUs too.
    sources:
      - https://github.com/ROCm/ROCm/issues/5509
      - https://github.com/ROCm/librocdxg/blob/021a477ae052e38dc03c82213480157b20a10735/README.md
    examples:
      - |
        E: Unable to locate package hsa-runtime-rocr4wsl-amdgpu

        WSL environment detected.
        hsa api call failure at: /src/rocminfo/rocminfo.cc:1306
        Call returned HSA_STATUS_ERROR_OUT_OF_RESOURCES: The runtime failed to allocate the necessary resources.
