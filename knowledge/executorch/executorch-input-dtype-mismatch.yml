id: executorch-input-dtype-mismatch
title: an input's dtype differs from the one that the program was exported with
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'Input (?P<index>\d+) has unexpected scalar type: expected (?P<expected>\w+) but was (?P<given>\w+)'}
  - message: {regex: 'input tensor.s scalartype does not meet requirement'}
  - message: {regex: '0x:?12\b|(?i:invalid ?argument)'}
    context: {regex: 'Input (?P<index>\d+) has unexpected scalar type: expected (?P<expected>\w+) but was (?P<given>\w+)|input tensor.s scalartype does not meet requirement'}
cause: >-
  A program fixes the type of each input at export, and the runtime does not convert.
steps:
  - Build input {index} as {expected}, converting the data itself; the runtime does not convert.
  - Give each input the dtype of the example used at export; token ids are usually `Long` (int64), not `Int`.
reproduced_on: {executorch: 1.5.1}
sources:
  - https://github.com/pytorch/executorch/blob/main/runtime/executor/method.cpp
examples:
  - |
    E 00:00:00.003310 executorch:method.cpp:1210] Input 0 has unexpected scalar type: expected Long but was Int.
  - |
    E 00:00:00.003310 executorch:method.cpp:790] The 0-th input tensor's scalartype does not meet requirement: found 7 but expected 6
counterexamples:
  - |
    RuntimeError: expected scalar type Long but found Int
