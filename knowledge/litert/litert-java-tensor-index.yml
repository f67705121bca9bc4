id: litert-java-tensor-index
title: the app expects more inputs or outputs than this model has
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'Invalid (input|output) Tensor index: [1-9]'}
cause: >-
  The Java API counts inputs and outputs from 0. Code written for one model, such as an SSD detector with four outputs,
  asks for tensors that another does not have.
steps:
  - do: >-
      Decode the outputs that `getOutputTensorCount()` reports; sample code for SSD detectors expects four, which YOLO
      models and classifiers do not have.
    when: {message: {regex: 'Invalid output'}}
  - do: >-
      Pass one array element for each input that `getInputTensorCount()` reports; a batch or an image goes into a single
      element.
    when: {message: {regex: 'Invalid input'}}
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/java/src/main/java/org/tensorflow/lite/NativeInterpreterWrapper.java
examples:
  - |
    java.lang.IllegalArgumentException: Invalid output Tensor index: 1
counterexamples:
  - |
    java.lang.IllegalArgumentException: Invalid output Tensor index: -1
