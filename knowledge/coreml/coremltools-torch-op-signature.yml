id: coremltools-torch-op-signature
title: PyTorch passes an op other arguments than this coremltools expects
runtime: coreml
certainty: suspected
match:
  - message: {regex: 'node \S+ \(\w+\) got \d+ input\(s\), expected'}
cause: >-
  Ops gain arguments from one PyTorch release to the next, and each coremltools release knows only the forms that it
  was tested with.
steps:
  - Update coremltools, or trace with the PyTorch version that its warning at import names as the newest tested.
sources:
  - https://github.com/apple/coremltools/blob/main/coremltools/converters/mil/frontend/torch/ops.py
  - https://github.com/apple/coremltools/blob/main/coremltools/_deps/__init__.py
examples:
  - |
    ValueError: node hidden.1 (gelu) got 2 input(s), expected [1]
