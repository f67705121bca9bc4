id: litert-support-buffer-size-mismatch
title: the bytes loaded into a `TensorBuffer` do not fit its shape and type
runtime: litert
certainty: confirmed
match:
  - message: The size of byte buffer and the shape do not match
cause: >-
  A bitmap's raw pixels are four bytes of RGBA each, while a float model takes three values of four bytes for each pixel
  of its own size.
steps:
  - Load the bitmap into a `TensorImage` of the model's `DataType`, resize it with `ResizeOp`, and pass its buffer.
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/g3doc/inference_with_metadata/lite_support.md
examples:
  - |
    java.lang.IllegalArgumentException: The size of byte buffer and the shape do not match.
        at org.tensorflow.lite.support.tensorbuffer.TensorBuffer.loadBuffer(TensorBuffer.java:309)
