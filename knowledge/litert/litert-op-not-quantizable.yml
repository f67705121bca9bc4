id: litert-op-not-quantizable
title: the model has an op without an integer kernel, and only those are allowed
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'Quantization (to 16x8-bit )?not yet supported for op'}
cause: With only `TFLITE_BUILTINS_INT8` among the supported ops, the converter may not leave any op in floating point.
steps:
  - Add `tf.lite.OpsSet.TFLITE_BUILTINS` to `supported_ops`, which keeps that op in floating point.
  - For integer-only hardware, move the op out of the model.
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/tools/optimize/quantize_model.cc
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/g3doc/performance/post_training_quantization.md
examples:
  - |
    RuntimeError: Quantization not yet supported for op: 'FLOOR'.
