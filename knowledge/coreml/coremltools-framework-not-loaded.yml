id: coremltools-framework-not-loaded
title: 'the `MLModel` has no loaded Core ML model behind it'
runtime: coreml
certainty: symptom
match:
  - message: {regex: 'Unable to load CoreML\.framework\. Cannot make predictions|This model was not loaded (or compiled )?with the Core ML Framework'}
cause: >-
  The framework itself is rarely at fault. Either coremltools lacks its compiled module, the model was made with
  `skip_model_load=True`, or it failed to compile. Since 4.0, `predict` raises that compile error itself.
steps:
  - do: Make this call on a Mac; the module that loads Core ML models exists only there.
    when: {message: was not loaded or compiled, facts: {os: [linux, windows, wsl]}}
  - do: Save the model and load it again with `ct.models.MLModel(path)`, without `skip_model_load`.
    when: {settings: {skip_model_load: "True"}}
  - do: >-
      Run `python -c "import coremltools.libcoremlpython"`; on a Mac, a failure means that this Python version needs
      another coremltools wheel.
    unless: {message: was not loaded or compiled, facts: {os: [linux, windows, wsl]}}
  - do: Look for the earlier warning "You will not be able to run predict()", which holds the real error.
    unless: {message: Cannot make predictions, versions: {coreml: ">=4.0"}}
sources:
  - https://github.com/apple/coremltools/blob/main/coremltools/models/model.py
  - https://github.com/apple/coremltools/issues/400
  - https://github.com/hollance/coreml-survival-guide/issues/11
  - https://github.com/apple/coremltools/issues/2465
examples:
  - |
    Exception: Unable to load CoreML.framework. Cannot make predictions.
