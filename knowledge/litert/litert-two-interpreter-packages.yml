id: litert-two-interpreter-packages
title: TensorFlow and `tflite_runtime` are imported into one process
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'generic_type: type "InterpreterWrapper" is already registered'}
cause: >-
  Each package has its own copy of the interpreter's binding, and a type can be registered only once. `pycoral` imports
  `tflite_runtime`.
steps:
  - >-
    Import only one of them: use `tf.lite.Interpreter` where you need TensorFlow, or drop the `tensorflow` import beside
    `tflite_runtime` or `pycoral`.
sources:
  - https://github.com/google-coral/edgetpu/issues/336
  - https://github.com/ddps-lab/edge-inference/issues/11
examples:
  - |
    ImportError: generic_type: type "InterpreterWrapper" is already registered!
counterexamples:
  - |
    ImportError: generic_type: type "Widget" is already registered!
