id: litert-builtin-code-out-of-range
title: the model uses an operator that is newer than this LiteRT runtime
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'Op builtin_code out of range: \d+'}
cause: >-
  The operator's number is past the end of the list that this runtime was built with.
steps:
  - >-
    Update the runtime, including a copy that a plugin pins: TensorFlow Lite to at least the converter's version, or
    LiteRT to its latest release.
  - Convert the model with the TensorFlow version that matches the runtime.
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/core/api/op_resolver.cc
examples:
  - |
    ValueError: Op builtin_code out of range: 150. Are you using old TFLite binary with newer model?Registration failed.
counterexamples:
  - |
    ValueError: Didn't find op for builtin opcode 'CONV_2D' version '5'
