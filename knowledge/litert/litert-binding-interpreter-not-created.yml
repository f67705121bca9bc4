id: litert-binding-interpreter-not-created
title: the runtime refused the model, and the binding dropped its reason
runtime: litert
certainty: symptom
match:
  - message: {regex: 'Invalid argument\(s\): Unable to create interpreter|Failed to create TFLite interpreter|failedToCreateInterpreter'}
  - message: {regex: 'Unable to create interpreter|Failed to create the interpreter'}
    mentions: {regex: '(?i)tflite|tensorflow|litert'}
cause: >-
  The Flutter, React Native, Swift and Objective-C bindings see only a null interpreter. The native log has the reason:
  an operator newer than the bundled runtime, Flex ops, or a delegate that failed.
steps:
  - do: Create the interpreter without a delegate.
    when: {mentions: {regex: '(?i)addDelegate|useNnApiForAndroid|(gpu|metal|core.?ml).?delegate|android-gpu'}}
  - Convert the model with builtin ops only, and with a TensorFlow no newer than the runtime in the app.
  - do: Post the `tflite` lines just above the exception in logcat or Xcode's console.
    unless: {facts: {pasted: logcat}}
    look_further: true
workaround_confirmed: false
sources:
  - https://github.com/tensorflow/flutter-tflite/blob/main/lib/src/interpreter.dart
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/swift/Sources/InterpreterError.swift
examples:
  - |
    Unhandled Exception: Invalid argument(s): Unable to create interpreter.
    #0      checkArgument (package:quiver/check.dart:45:5)
    #1      new Interpreter._create (package:tflite_flutter/src/interpreter.dart:58:5)
