id: coremltools-predict-needs-macos
title: coremltools can run predictions only on macOS
runtime: coreml
certainty: confirmed
match:
  - message: Model prediction is only supported on macOS
cause: >-
  `predict` calls Apple's Core ML framework. On Linux, coremltools can convert and save a model, but not
  run it.
steps:
  - >-
    Save the converted model, and run `predict`, or the validation step that calls it, on a Mac; conversion itself
    works here.
sources:
  - https://github.com/apple/coremltools/blob/main/coremltools/models/model.py
examples:
  - |
    Exception: Model prediction is only supported on macOS version 10.13 or later.
counterexamples:
  - |
    Exception: State functionality is only supported on macOS 15+
