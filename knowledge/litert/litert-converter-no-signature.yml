id: litert-converter-no-signature
title: the model has no signature to start from, or more than this converter takes
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'Only support at least one signature key|Only supports? a single signature key|This converter can only convert a single ConcreteFunction'}
cause: >-
  `tf.saved_model.save` writes a signature only for a function that has been traced or has an `input_signature`. Older
  converters, and the TensorFlow 1 API, take exactly one.
steps:
  - do: If the model has several signatures or functions, convert just one, as with `signature_keys=["serving_default"]`.
    when: {message: a single}
  - Save the model again with `signatures=model.__call__.get_concrete_function(tf.TensorSpec(...))`.
reproduced_on: {tensorflow: 2.22.0}
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/python/lite.py
examples:
  - |
    ValueError: Only support at least one signature key.
  - |
    ValueError: Only supports a single signature key.
