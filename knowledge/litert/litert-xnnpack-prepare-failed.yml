id: litert-xnnpack-prepare-failed
title: the default XNNPACK delegate refused the graph, and hides which op failed
runtime: litert
certainty: symptom
match:
  - message: {regex: 'XNNPack delegate failed to reshape runtime|failed to create XNNPACK runtime|\(TfLiteXNNPackDelegate\) failed to (prepare|invoke)'}
cause: >-
  XNNPACK takes over many ops as one node. It fails where their shapes disagree after a resize, or on a type or
  quantisation that it does not have. The builtin kernels either run the model or name the op.
steps:
  - do: >-
      Create the interpreter with `experimental_op_resolver_type=OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES`,
      which runs the model or names the op at fault.
    when: {facts: {language: python}}
  - do: Call `setUseXNNPACK(false)` on the interpreter's options, which runs the model or names the op at fault.
    when: {facts: {language: java}}
  - do: Run the model with the input shapes that it was converted with.
    when: {message: reshape runtime}
  - do: Turn XNNPACK off, which runs the model or names the op at fault.
    unless: {facts: {language: [python, java]}}
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/delegates/xnnpack/xnnpack_delegate.cc
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/python/interpreter.py
examples:
  - |
    RuntimeError: XNNPack delegate failed to reshape runtimeNode number 1 (TfLiteXNNPackDelegate) failed to prepare.
counterexamples:
  - |
    INFO: Created TensorFlow Lite XNNPACK delegate for CPU.
    RuntimeError: Node number 4 (WHILE) failed to invoke.
