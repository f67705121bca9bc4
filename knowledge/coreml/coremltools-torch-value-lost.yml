id: coremltools-torch-value-lost
title: the converter lost track of a value in the PyTorch graph
runtime: coreml
certainty: symptom
match:
  - message: {regex: 'Torch var \S+ not found in context'}
cause: >-
  An earlier op's translation did not record its result. Reports involve scripted models, and traced ones that keep
  sizes in lists or write into tensors, as Torchvision's detectors do.
steps:
  - do: Convert a traced model in place of the scripted one.
    when: {mentions: {regex: 'jit\.script'}}
  - do: >-
      Convert `torch.export.export(model, example).run_decompositions({})`, whose graph has no lists or in-place
      writes; it needs coremltools 8.
    unless: {mentions: {regex: 'torch\.export'}}
  - do: Find the named value in `traced.inlined_graph`, and post the op that produces it.
    look_further: true
sources:
  - https://github.com/apple/coremltools/issues/1683
  - https://github.com/apple/coremltools/issues/1788
  - https://github.com/apple/coremltools/blob/main/docs-guides/source/model-exporting.md
examples:
  - |
    ValueError: Torch var stride.1 not found in context
