id: litert-flutter-tensor-mismatch
title: the data passed from Dart does not fit the model's tensor
runtime: litert
certainty: suspected
match:
  - message: "Bad state: failed precondition"
    context: {regex: 'tflite_flutter|Tensor\.(setTo|copyTo)'}
  - message: {regex: '(Output|Input) object shape mismatch, interpreter returned'}
  - message: "Bad state: failed precondition"
    mentions: {regex: '(?i)tflite|interpreter\.run'}
cause: >-
  The plugin reports every failed native call as a failed precondition. Most are an input whose byte count differs from
  the tensor's, such as `uint8` pixels for a `float32` model.
steps:
  - >-
    Build the input and output from the `shape` and `type` of `getInputTensor(0)` and `getOutputTensor(0)`, batch axis
    included.
sources:
  - https://github.com/tensorflow/flutter-tflite/blob/main/lib/src/tensor.dart
  - https://github.com/am15h/tflite_flutter_plugin/issues/228
  - https://github.com/am15h/tflite_flutter_plugin/issues/93
examples:
  - |
    Unhandled Exception: Bad state: failed precondition
    #0      checkState (package:quiver/check.dart:74:5)
    #1      Tensor.setTo (package:tflite_flutter/src/tensor.dart:168:7)
counterexamples:
  - |
    Unhandled Exception: Bad state: failed precondition
    #0      checkState (package:quiver/check.dart:74:5)
    #1      Cart.add (package:shop/cart.dart:12:5)
