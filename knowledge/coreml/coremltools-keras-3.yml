id: coremltools-keras-3
title: coremltools does not convert Keras 3 models, the default since TensorFlow 2.16
runtime: coreml
certainty: confirmed
match:
  - message: 'object has no attribute ''_get_save_spec'''
    facts: {runtime: coreml}
  - message: {regex: 'Input model path should be \.h5/\.hdf5 file or a directory, but got .*\.keras\b'}
  - message: {regex: 'Expected model format: \[SavedModel .{0,80}got <(Sequential|Functional) name='}
cause: The TensorFlow frontend is tested up to TensorFlow 2.12, and uses private methods of Keras 2.
steps:
  - do: >-
      Build the model with `tensorflow==2.12.0`, and pass the model object or an `.h5` file; `ct.convert` refuses a
      `.keras` path with any TensorFlow.
    when: {message: Input model path}
  - do: >-
      Build and convert the model with `tensorflow==2.12.0` (Python 3.11 or older), the newest that coremltools is
      tested with.
    unless: {message: Input model path}
sources:
  - https://github.com/apple/coremltools/issues/2614
  - https://github.com/apple/coremltools/issues/2279
  - https://github.com/apple/coremltools/blob/main/coremltools/_deps/__init__.py
  - https://github.com/apple/coremltools/blob/main/coremltools/converters/mil/frontend/tensorflow2/load.py
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.12/site-packages/coremltools/converters/mil/frontend/tensorflow2/load.py", line 120, in _concrete_fn_from_tf_keras
    AttributeError: 'Sequential' object has no attribute '_get_save_spec'
counterexamples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/export.py", line 120, in main
    AttributeError: 'Sequential' object has no attribute '_get_save_spec'
