id: executorch-evalue-wrong-type
title: an `EValue` is read as another type than it holds
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'EValue is not an? (Tensor|int|Double|Bool|String)\.|Expected EValue type \w+, actual type \w+'}
cause: >-
  A method returns a flat list, in which a number or `None` from the model keeps its place. An `EValue` that was never
  filled is `None` too.
steps:
  - >-
    Check each output with `isTensor()` before `toTensor()`; numbers and `None` that the model returns keep their
    places among the outputs.
  - 'Check the status of the call that should have filled the value: after a failure it is still `None`.'
sources:
  - https://github.com/pytorch/executorch/blob/main/runtime/core/evalue.h
  - https://github.com/pytorch/executorch/blob/main/extension/android/executorch_android/src/main/java/org/pytorch/executorch/EValue.kt
examples:
  - |
    F 00:00:00.004100 executorch:evalue.h:120] In function toTensor(), assert failed (isTensor()): EValue is not a Tensor.
counterexamples:
  - |
    RuntimeError: Expected Tensor but got Tuple
