id: litert-converter-needs-select-ops
title: the model uses TensorFlow ops that have no LiteRT builtin
runtime: litert
certainty: confirmed
match:
  - message: Some ops are not supported by the native TFLite runtime, you can enable TF kernels fallback
  - message: Lowering tensor list ops is failed
  - type: ConverterError
    context: {any: [you can enable TF kernels fallback using TF Select, Lowering tensor list ops is failed, ERROR_NEEDS_FLEX_OPS]}
  - message: op is neither a custom op nor a flex op
    context: you can enable TF kernels fallback using TF Select
  - message: requires element_shape to be static during TF Lite transformation pass
cause: >-
  By default the converter uses only builtin ops. The tensor lists in LSTM and GRU layers become builtins
  only when their shapes are static.
steps:
  - do: Give the recurrent layers a fixed batch size, so that their tensor lists become builtin ops.
    when: {context: {regex: '(?i)tensor ?list'}}
  - do: >-
      Set `converter.target_spec.supported_ops = [tf.lite.OpsSet.TFLITE_BUILTINS, tf.lite.OpsSet.SELECT_TF_OPS]`; the
      app then needs the Flex delegate.
    unless: {mentions: OpsSet.SELECT_TF_OPS}
  - Replace the ops that the error lists with ones that have a builtin, which keeps the app small.
reproduced_on: {tensorflow: 2.22.0}
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/g3doc/guide/ops_select.md
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/converter/transforms/lower_static_tensor_list.cc
examples:
  - |
    tensorflow.lite.python.convert_phase.ConverterError: <unknown>:0: error: failed while converting: 'main':
    Some ops are not supported by the native TFLite runtime, you can enable TF kernels fallback using TF Select. See instructions: https://www.tensorflow.org/lite/guide/ops_select
    TF Select ops: Erf
  - |
    tensorflow.lite.python.convert_phase.ConverterError: <unknown>:0: error: Lowering tensor list ops is failed. Please consider using Select TF ops and disabling `_experimental_lower_tensor_list_ops` flag in the TFLite converter object.
counterexamples:
  - |
    tensorflow.lite.python.convert_phase.ConverterError: <unknown>:0: error: failed while converting: 'main':
    Some ops in the model are custom ops, See instructions to implement custom ops: https://www.tensorflow.org/lite/guide/ops_custom
