id: litert-converter-no-signature
title: the SavedModel has no signature for the converter to start from
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'Only support at least one signature key|Only support a single signature key|This converter can only convert a single ConcreteFunction'}
cause: >-
  `tf.saved_model.save` writes a signature only for a function that has been traced or has an `input_signature`. Older
  converters take exactly one.
steps:
  - Save the model again with `signatures=model.__call__.get_concrete_function(tf.TensorSpec(...))`.
reproduced_on: {tensorflow: 2.22.0}
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/python/lite.py
examples:
  - |
    ValueError: Only support at least one signature key.
