id: litert-input-buffer-size-mismatch
title: the buffer passed to LiteRT is not the size of the model's tensor
runtime: litert
certainty: suspected
match:
  - message: {regex: 'Cannot copy to a TensorFlowLite tensor (\(.*\) )?with (?P<expected>\d+) bytes from a (Java )?(Byte)?Buffer with (?P<given>\d+) bytes'}
  - message: {regex: 'Cannot convert between a TensorFlowLite buffer with (?P<expected>\d+) bytes and a (Java )?(Byte)?Buffer with (?P<given>\d+) bytes'}
cause: >-
  The resolution, the number of channels or the element type of the data differs from the model's. Older
  runtimes use the same words for an output buffer.
steps:
  - do: Call `resizeInput` first, since a tensor of so few bytes has a dynamic shape.
    when: {message: {regex: '(tensor|buffer) (\(.*\) )?with \d\d? bytes'}}
  - >-
    Build the buffer from the tensor's `shape()` and `dataType()`. A factor of 4 usually means uint8 against float32,
    and 3 grey against RGB.
workaround_confirmed: true
sources:
  - https://github.com/tensorflow/tensorflow/issues/43965
  - https://github.com/tensorflow/tensorflow/issues/22106
  - https://github.com/tensorflow/tensorflow/issues/36059
  - https://github.com/tensorflow/tensorflow/issues/55341
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/java/src/main/java/org/tensorflow/lite/TensorImpl.java
examples:
  - |
    java.lang.IllegalArgumentException: Cannot copy to a TensorFlowLite tensor (serving_default_input:0) with 602112 bytes from a Java Buffer with 150528 bytes.
        at org.tensorflow.lite.TensorImpl.throwIfSrcShapeIsIncompatible(TensorImpl.java:427)
  - |
    java.lang.IllegalArgumentException: Cannot convert between a TensorFlowLite buffer with 150528 bytes and a ByteBuffer with 602112 bytes.
counterexamples:
  - |
    java.lang.IllegalArgumentException: Cannot copy between a TensorFlowLite tensor with shape [1, 10, 4] and a Java object with shape [1, 20, 4].
