id: litert-op-version-too-new
title: the model uses a newer version of an operator than this runtime has
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'Didn.{1,2}t find op for builtin opcode \W{0,2}(?P<op>\w+)\W{0,2} version'}
  - message: {regex: '(?i)Registration failed|(create|build|construct|initiali[sz]e)\w* (the )?interpreter'}
    context: {regex: 'Didn.{1,2}t find op for builtin opcode \W{0,2}(?P<op>\w+)\W{0,2} version'}
  - message: Are you using an old TFLite binary with a newer model
unless:
  # On microcontrollers the same words usually mean that the op is not in the resolver.
  - context: {regex: '(?i)Failed to get registration from op code|Micro(Mutable)?(OpResolver|Interpreter)|tflite.micro|lite/micro|AllocateTensors\(\) failed'}
cause: >-
  The model was converted with a newer TensorFlow than the runtime in the app, and the converter chose an
  operator version that this runtime does not have.
steps:
  - >-
    Update the runtime, including a copy that a plugin pins: TensorFlow Lite to at least the converter's version, or
    LiteRT to its latest release.
  - do: >-
      Set `converter._experimental_disable_per_channel_quantization_for_dense_layers = True` and convert again, which
      avoids this version of the operator.
    when: {context: {regex: 'FULLY_CONNECTED\W+version \W{0,2}12'}}
  - Convert the model with the TensorFlow version that matches the runtime.
sources:
  - https://github.com/am15h/tflite_flutter_plugin/issues/96
  - https://github.com/tensorflow/flutter-tflite/issues/250
  - https://github.com/tensorflow/tensorflow/issues/76743
  - https://github.com/tensorflow/tensorflow/issues/41943
examples:
  - |
    java.lang.IllegalArgumentException: Internal error: Cannot create interpreter: Didn't find op for builtin opcode 'FULLY_CONNECTED' version '12'. An older version of this builtin might be supported. Are you using an old TFLite binary with a newer model?
  - |
    ValueError: Didn't find op for builtin opcode 'CONV_2D' version '5'
counterexamples:
  - |
    ERROR: Didn't find op for builtin opcode 'SOFTMAX' version '1'. An older version of this builtin might be supported. Are you using an old TFLite binary with a newer model?
    Failed to get registration from op code SOFTMAX
    AllocateTensors() failed
