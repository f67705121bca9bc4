id: whispercpp-metal-gpu-too-old
title: this Apple GPU lacks the SIMD-group operations that the Metal kernels use
runtime: whisper.cpp
certainty: suspected
match:
  - message: {regex: 'unlowered function call to air\.simd'}
    mentions: {regex: '(?i)whisper'}
  - context: {regex: 'ggml_metal\w*: .*(load pipeline error|error:).*(AGXMetalA(9|1[0-3])\b|air\.simd)'}
    facts: {runtime: whisper.cpp}
cause: >-
  SIMD-group reductions and matrices need the Apple7 GPU family (A14, M1) or later. Before 1.8.0, kernels that use
  them could be compiled as the model loaded, which fails on older chips.
steps:
  - Set `use_gpu = false` in the context's parameters where the Metal device does not support `MTLGPUFamilyApple7`.
  - do: Upgrade to 1.8.0 or later, which compiles kernels on demand and leaves unsupported operations to the CPU.
    when: {versions: {whisper.cpp: "<1.8.0"}}
sources:
  - https://github.com/ggml-org/whisper.cpp/issues/1509
  - https://github.com/ggml-org/whisper.cpp/blob/master/ggml/src/ggml-metal/ggml-metal-device.m
  - https://github.com/ggml-org/whisper.cpp/commit/eb2c01f92
examples:
  - |
    whisper_backend_init: using Metal backend
    ggml_metal_init: load pipeline error: Error Domain=AGXMetalA12 Code=3 "Encountered unlowered function call to air.simd_max.f32"
    Segmentation fault: 11
