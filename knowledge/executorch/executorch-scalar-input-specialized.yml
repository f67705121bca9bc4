id: executorch-scalar-input-specialized
title: export turned a Python number among the inputs into a constant
runtime: executorch
certainty: confirmed
match:
  - message: 'input of method should have the same value as the input_evalue'
  - message: {regex: '0x:?12\b|(?i:invalid ?argument)'}
    context: 'input of method should have the same value as the input_evalue'
cause: >-
  `torch.export` records the value of an int, float, bool or string argument in the graph. The runtime still takes the
  argument, but only to check that it is the same.
steps:
  - Make that argument a tensor, such as `torch.tensor(2)`, in the example inputs and at run time, and export again.
reproduced_on: {executorch: 1.5.1}
sources:
  - https://github.com/pytorch/executorch/blob/main/runtime/executor/method.cpp
examples:
  - |
    E 00:00:00.004100 executorch:method.cpp:120] The 1-th input of method should have the same value as the input_evalue, but got 2 and 3
counterexamples:
  - |
    E 00:00:00.004100 executorch:method.cpp:120] Input 0 has unexpected scalar type: expected Long but was Int.
