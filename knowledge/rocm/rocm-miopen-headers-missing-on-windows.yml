id: rocm-miopen-headers-missing-on-windows
title: MIOpen on Windows cannot find the C++ standard headers to compile a kernel
runtime: rocm
certainty: suspected
match:
  - message: {regex: '(?i)miopen|HIPRTC_ERROR_COMPILATION|Code object build failed|file not found'}
    context: [{regex: '[A-Z]:\\.*fatal error: .(limits|cmath|cstdint|cstddef|type_traits|utility|array|algorithm). file not found'}, MIOpen]
cause: >-
  MIOpen compiles some kernels, such as those for batch normalisation and RNNs, on first use, and they include C++
  standard headers. Some ROCm packages do not include these headers. The header is needed by ROCm's own kernel, not by
  your code.
steps:
  - do: >-
      Set `torch.backends.cudnn.enabled = False`, which bypasses MIOpen and still runs on the GPU, at some cost in
      speed.
    unless: {facts: {runtime: [tensorflow, jax, onnxruntime]}}
  - >-
    Try TheRock's nightly wheels: it has added C++ headers to its builds for the same error on Linux.
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/5941
  - https://github.com/ROCm/ROCm/issues/6150
  - https://github.com/ROCm/TheRock/pull/3588
  - https://github.com/pytorch/pytorch/pull/33118
examples:
  - |
    MIOpen(HIP): Warning [BuildHip] C:\Temp\comgr-1a2b3c\include\miopen_type_traits.hpp:151:10: fatal error: 'type_traits' file not found
    MIOpen Error: /src/hipoc/hipoc_program.cpp:299: Code object build failed. Source: MIOpenBatchNormFwdInferSpatial.cpp
    RuntimeError: miopenStatusUnknownError
counterexamples:
  - |
    MIOpen(HIP): Warning [BuildHip] /tmp/comgr-1a2b3c/input/naive_conv.cpp:39:10: fatal error: 'limits' file not found
    MIOpen Error: /src/hipoc/hipoc_program.cpp:299: Code object build failed. Source: naive_conv.cpp
