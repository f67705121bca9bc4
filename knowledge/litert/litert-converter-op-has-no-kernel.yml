id: litert-converter-op-has-no-kernel
title: the model uses an op that has neither a builtin nor a Flex kernel
runtime: litert
certainty: confirmed
match:
  - message: Some ops in the model are custom ops
  - message: {regex: 'op is neither a custom op nor a flex op|Could not translate MLIR to FlatBuffer|failed while converting'}
    context: Some ops in the model are custom ops
unless:
  - context: you can enable TF kernels fallback
cause: >-
  The Flex delegate has only an allowed list of TensorFlow's ops, and this one is not on it. `allow_custom_ops` lets the
  conversion pass, but the model then fails to run until you supply a kernel.
steps:
  - >-
    Move the op that is listed under "Custom ops" out of the model, or rewrite it with supported ones; `SELECT_TF_OPS`
    does not cover it.
reproduced_on: {tensorflow: 2.22.0}
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/converter/flatbuffer_export.cc
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/g3doc/guide/op_select_allowlist.md
examples:
  - |
    tensorflow.lite.python.convert_phase.ConverterError: <unknown>:0: error: failed while converting: 'main':
    Some ops in the model are custom ops, See instructions to implement custom ops: https://www.tensorflow.org/lite/guide/ops_custom
    Custom ops: SelfAdjointEigV2
counterexamples:
  - |
    tensorflow.lite.python.convert_phase.ConverterError: <unknown>:0: error: failed while converting: 'main':
    Some ops are not supported by the native TFLite runtime, you can enable TF kernels fallback using TF Select.
