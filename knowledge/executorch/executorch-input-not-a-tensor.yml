id: executorch-input-not-a-tensor
title: an input is not the kind of value that the method was exported with
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'Input \d+ was expected to have type Tensor but was \w+'}
  - message: {regex: '0x:?12\b|(?i:invalid ?argument)'}
    context: {regex: 'Input \d+ was expected to have type Tensor but was \w+'}
  - message: {regex: 'Unsupported python type .{1,80}inputs are passed as a flat list'}
cause: >-
  The runtime converts nothing: a number does not become a tensor, and neither does a NumPy array or a nested list.
steps:
  - do: Convert each input with `torch.as_tensor(value)`, and pass them all in one flat list.
    when: {facts: {language: python}}
  - Wrap the value in a tensor that has the example input's shape and dtype, even for a single number.
reproduced_on: {executorch: 1.5.1}
sources:
  - https://github.com/pytorch/executorch/blob/main/runtime/executor/method.cpp
  - https://github.com/pytorch/executorch/blob/main/extension/pybindings/pybindings.cpp
examples:
  - |
    E 00:00:00.004100 executorch:method.cpp:120] Input 1 was expected to have type Tensor but was Int.
  - |
    RuntimeError: Unsupported python type <class 'numpy.ndarray'>. Ensure that inputs are passed as a flat list of tensors.
counterexamples:
  - |
    E 00:00:00.004100 executorch:method.cpp:120] Input 0 has unexpected scalar type: expected Long but was Int.
