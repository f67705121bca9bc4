id: executorch-java-output-dtype
title: a tensor is read with the getter of another dtype
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'Tensor of type Tensor_\w+ cannot return data as \w+ array'}
cause: >-
  Each Java getter reads one dtype. Class indices and token ids are `int64`. Only a `float16` tensor can also be read
  as floats.
steps:
  - Use the getter that matches `tensor.dtype()`, such as `getDataAsLongArray()` for `int64`.
  - Cast the output with `.float()` in the model's `forward`, and export again.
sources:
  - https://github.com/pytorch/executorch/blob/main/extension/android/executorch_android/src/main/java/org/pytorch/executorch/Tensor.kt
examples:
  - |
    java.lang.IllegalStateException: Tensor of type Tensor_int64 cannot return data as float array.
        at org.pytorch.executorch.Tensor.getDataAsFloatArray(Tensor.java:480)
