id: litert-java-input-type-unsupported
title: the interpreter was given a Java object of a type that it cannot copy
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'DataType error: cannot resolve DataType of'}
cause: >-
  It takes primitive arrays and `java.nio` buffers, but none of `double`. Lists, bitmaps, arrays of boxed numbers and
  the support library's wrappers are refused too.
steps:
  - do: Pass the wrapper's `getBuffer()`, not the `TensorImage` or `TensorBuffer` itself.
    when: {message: {regex: 'TensorImage|TensorBuffer'}}
  - Pass a `float` array or a direct `ByteBuffer`, and use `runForMultipleInputsOutputs` for several tensors.
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/java/src/main/java/org/tensorflow/lite/TensorImpl.java
examples:
  - |
    java.lang.IllegalArgumentException: DataType error: cannot resolve DataType of org.tensorflow.lite.support.image.TensorImage
