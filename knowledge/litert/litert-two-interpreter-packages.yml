id: litert-two-interpreter-packages
title: TensorFlow and `tflite_runtime` are imported into one process
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'generic_type: type "InterpreterWrapper" is already registered'}
unless:
  # That package registers the type for its own module only, so TensorFlow's copy is not in its way.
  - context: ai_edge_litert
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
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/python/interpreter_wrapper/interpreter_wrapper_pybind11.cc
examples:
  - |
    ImportError: generic_type: type "InterpreterWrapper" is already registered!
counterexamples:
  - |
    ImportError: generic_type: type "Widget" is already registered!
  - |
    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.11/site-packages/ai_edge_litert/interpreter.py", line 34, in <module>
        from ai_edge_litert import _pywrap_tensorflow_interpreter_wrapper as _interpreter_wrapper
    ImportError: generic_type: type "InterpreterWrapper" is already registered!
