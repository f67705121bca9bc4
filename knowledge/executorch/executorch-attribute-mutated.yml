id: executorch-attribute-mutated
title: the model assigns to one of its attributes while strict export traces it
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'Mutating module attribute \w+ during export'}
cause: >-
  Some models cache values on their first call, as YOLO does with its anchors. Strict export refuses such an
  assignment.
steps:
  - Export with `strict=False`.
  - Compute that attribute in `__init__`, or register it as a buffer and update it in place.
sources:
  - https://github.com/pytorch/executorch/blob/main/.wiki/backends/arm/known-issues.md
examples:
  - |
    AssertionError: Mutating module attribute anchors during export.
