id: litert-java-array-mismatch
title: a Java array or output buffer does not fit the model's tensor
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'Cannot copy (to|from|between) a TensorFlowLite tensor (\(.*\) )?with shape \[[\d, -]*\] (from|to|and) a Java object with shape'}
  - message: {regex: 'Cannot copy from a TensorFlowLite tensor (\(.*\) )?with \d+ bytes to a Java Buffer'}
  - message: {regex: 'Cannot convert between an? TensorFlowLite tensor with type \w+ and a Java object of type'}
cause: >-
  The interpreter copies results into the objects that you pass, and each must fit its tensor. Sample code
  often hard-codes the sizes, types and output order of its own model.
steps:
  - do: >-
      Allocate each object from the `shape()` and `dataType()` of `interpreter.getOutputTensor(i)` or
      `getInputTensor(i)`.
    unless: {facts: {language: dart}}
  - Check which output has which index, since conversion can change their order.
  - do: Run the model through `tflite_flutter`, since this plugin's helpers expect the outputs of particular models.
    when: {context: sq.flutter.tflite}
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/java/src/main/java/org/tensorflow/lite/TensorImpl.java
examples:
  - |
    java.lang.IllegalArgumentException: Cannot copy from a TensorFlowLite tensor (StatefulPartitionedCall:1) with shape [1, 10] to a Java object with shape [1, 10, 4].
        at org.tensorflow.lite.TensorImpl.throwIfDstShapeIsIncompatible(TensorImpl.java:465)
counterexamples:
  - |
    java.lang.IllegalArgumentException: Cannot copy to a TensorFlowLite tensor (input) with 602112 bytes from a Java Buffer with 150528 bytes.
