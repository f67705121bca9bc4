id: coremltools-predict-input-name
title: the converter gave the model's input another name than the one passed
runtime: coreml
certainty: confirmed
match:
  - message: {regex: 'in the input dict, does not match (to )?any of the model input name'}
cause: Names are taken from the traced graph and made into identifiers, so `input.1` becomes `input_1`.
steps:
  - >-
    Choose the names at conversion with `ct.TensorType(name=...)`, using only letters, digits and underscores; other
    characters are replaced.
sources:
  - https://github.com/apple/coremltools/blob/main/coremltools/models/model.py
  - https://github.com/apple/coremltools/blob/main/docs-guides/source/faqs.md
examples:
  - |
    KeyError: 'Provided key "input.1", in the input dict, does not match any of the model input name(s), which are: {'input_1'}'
