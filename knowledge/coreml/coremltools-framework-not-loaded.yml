id: coremltools-framework-not-loaded
title: '`predict` has no loaded Core ML model behind it'
runtime: coreml
certainty: symptom
match:
  - message: {regex: 'Unable to load CoreML\.framework\. Cannot make predictions|This model was not loaded (or compiled )?with the Core ML Framework'}
cause: >-
  The framework itself is rarely at fault. Either coremltools lacks its compiled module, the model was made with
  `skip_model_load=True`, or it failed to compile, which gives only a warning.
steps:
  - do: Save the model and load it again with `ct.models.MLModel(path)`, without `skip_model_load`.
    when: {settings: {skip_model_load: "True"}}
  - >-
    Run `python -c "import coremltools.libcoremlpython"`; a failure means that this Python version needs another
    coremltools wheel.
  - Look for the earlier warning "You will not be able to run predict()", which holds the real error.
sources:
  - https://github.com/apple/coremltools/blob/main/coremltools/models/model.py
  - https://github.com/apple/coremltools/issues/400
  - https://github.com/hollance/coreml-survival-guide/issues/11
examples:
  - |
    Exception: Unable to load CoreML.framework. Cannot make predictions.
