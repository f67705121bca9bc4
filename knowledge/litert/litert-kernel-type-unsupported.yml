id: litert-kernel-type-unsupported
title: one of the model's ops has no kernel for its tensor type
runtime: litert
certainty: suspected
match:
  - message: [{regex: '(?i)type \W?\w+\W? (is )?(currently )?(not (currently )?supported|unsupported)|->type (!=|==) kTfLite\w+'}, {regex: '\((?P<op>[A-Z][A-Z_\d]+)\) failed to (prepare|invoke)'}]
unless:
  - context: lite/micro
cause: >-
  The converter accepts more types than the kernels implement, and a runtime older than the converter implements fewer
  still. 64-bit, half-precision and some quantised types are the usual gaps.
steps:
  - Cast the inputs of `{op}` to `float32` or `int32` in the source model, and convert again.
  - Update TensorFlow Lite to at least the converter's version, or LiteRT to its latest release.
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/g3doc/guide/ops_compatibility.md
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/kernels/pack.cc
examples:
  - |
    RuntimeError: Type 'FLOAT64' is not supported by pack.Node number 12 (PACK) failed to prepare.
