id: coremltools-mlprogram-saved-as-mlmodel
title: an ML Program cannot be saved as a `.mlmodel` file
runtime: coreml
certainty: confirmed
match:
  - message: {regex: 'For an ML (Program|Package), extension must be \.mlpackage'}
cause: >-
  `ct.convert` makes an ML Program by default, and that keeps its weights in a package. Scripts written
  for older coremltools expect a neural network in one file.
steps:
  - Pass `convert_to="neuralnetwork"` to `ct.convert` to get a `.mlmodel`; Xcode takes an `.mlpackage` just as well.
sources:
  - https://github.com/apple/coremltools/blob/main/coremltools/models/model.py
examples:
  - |
    Exception: For an ML Program, extension must be .mlpackage (not .mlmodel).
counterexamples:
  - |
    Exception: Unable to load libmodelpackage. Cannot make save spec.
