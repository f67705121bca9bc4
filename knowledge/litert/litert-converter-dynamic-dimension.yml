id: litert-converter-dynamic-dimension
title: this converter accepts an unknown size only in the batch dimension
runtime: litert
certainty: confirmed
match:
  - message: None is only supported in the 1st dimension
cause: >-
  The old TOCO converter needs every other dimension. The MLIR converter, which current TensorFlow uses by default,
  keeps them dynamic.
steps:
  - >-
    Convert with a current TensorFlow, through `tf.lite.TFLiteConverter` and without `experimental_new_converter =
    False`.
  - Give the model's input a fixed shape before converting.
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/python/lite.py
examples:
  - |
    ValueError: None is only supported in the 1st dimension. Tensor 'image' has invalid shape '[None, None, None, 3]'.
