id: executorch-program-misaligned
title: the array that holds the model is not aligned as ExecuTorch needs
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'Program data 0x\w+ must be aligned to \d+'}
  - message: {regex: '0x:?12\b|hasValue_'}
    context: {regex: 'Program data 0x\w+ must be aligned to \d+'}
cause: The runtime reads the program in place, and a plain byte array may start at any address.
steps:
  - Declare the model's array with `alignas(16)` or `__attribute__((aligned(16)))`.
sources:
  - https://github.com/pytorch/executorch/blob/main/runtime/executor/program.cpp
examples:
  - |
    E 00:00:00.004100 executorch:program.cpp:120] Program data 0x0x20000e24 must be aligned to 16
