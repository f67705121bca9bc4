id: coremltools-rank-above-five
title: a tensor has more than five dimensions, which Core ML does not support
runtime: coreml
certainty: confirmed
match:
  - message: {regex: 'Core ML only supports tensors with rank <= 5\. Layer "(?P<layer>[^"]+)"'}
  - message: {regex: 'Core ML only supports tensors? (with )?rank <= 5'}
cause: >-
  The limit holds for intermediate results too, so one reshape to six dimensions can be enough.
steps:
  - >-
    Rewrite the reshape or permute to stay within five dimensions: merge axes that move together, or drop a batch axis
    of size 1.
sources:
  - https://github.com/apple/coremltools/blob/main/coremltools/converters/mil/mil/program.py
examples:
  - |
    ValueError: Core ML only supports tensors with rank <= 5. Layer "windows_1", with type "reshape", outputs a rank 6 tensor.
counterexamples:
  - |
    ValueError: Rank of input must be at least 3, got rank 2
