id: rocm-miopen-headers-missing
title: MIOpen cannot find the C++ standard headers to compile a kernel
runtime: rocm
certainty: confirmed
match:
  - message: {regex: '(?i)miopen|HIPRTC_ERROR_COMPILATION|Code object build failed|file not found'}
    context: [{regex: 'fatal error: .(limits|cmath|cstdint|cstddef|type_traits|utility|array|algorithm). file not found'}, {regex: 'MIOpen'}]
unless:
  - context: {regex: '[A-Z]:\\'}
cause: >-
  MIOpen compiles some kernels at run time with ROCm's clang, which takes the standard headers from the newest GCC
  installed. Ubuntu 22.04 often has GCC 12's runtime without its headers.
steps:
  - >-
    Install the libstdc++ headers for the newest version under `/usr/lib/gcc/x86_64-linux-gnu`: on Ubuntu 22.04, `sudo
    apt install libstdc++-12-dev`.
sources:
  - https://github.com/ROCm/ROCm/issues/1889
  - https://github.com/ROCm/ROCm/issues/2054
  - https://github.com/ROCm/rocm-install-on-linux/blob/develop/docs/reference/install-faq.rst
examples:
  - |
    MIOpen(HIP): Error [BuildHip] HIPRTC status = HIPRTC_ERROR_COMPILATION (6), source file: naive_conv.cpp
    MIOpen(HIP): Warning [BuildHip] /tmp/comgr-1a2b3c/input/naive_conv.cpp:39:10: fatal error: 'limits' file not found
    MIOpen Error: /src/hipoc/hipoc_program.cpp:299: Code object build failed. Source: naive_conv.cpp
    RuntimeError: miopenStatusUnknownError
counterexamples:
  - |
    MIOpen(HIP): Warning [BuildHip] /tmp/comgr-1a2b3c/input/MIOpenNeuron.cpp:80:5: error: call to '__habs' is ambiguous
    MIOpen Error: /src/hipoc/hipoc_program.cpp:299: Code object build failed. Source: MIOpenNeuron.cpp
