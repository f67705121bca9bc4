id: coremltools-unbounded-range-dim
title: a flexible input dimension of an ML Program needs an upper bound
runtime: coreml
certainty: confirmed
match:
  - message: inputs with infinite upper_bound is not allowed
cause: >-
  `ct.RangeDim()` has no upper bound by default, which only the older neural network format accepts.
steps:
  - Give every `ct.RangeDim` a finite bound, as in `ct.RangeDim(1, 2048)`, or list the sizes with `ct.EnumeratedShapes`.
reproduced_on: {coreml: "9.0"}
sources:
  - https://github.com/apple/coremltools/blob/main/coremltools/converters/_converters_entry.py
examples:
  - |
    ValueError: For mlprogram, inputs with infinite upper_bound is not allowed. Please set upper_bound to a positive value in "RangeDim()" for the "inputs" param in ct.convert().
counterexamples:
  - |
    ValueError: Lower bound should be less than upper bound
