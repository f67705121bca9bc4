id: coremltools-training-dialect
title: the program is in PyTorch's training dialect, which coremltools does not convert
runtime: coreml
certainty: confirmed
match:
  - message: [Conversion for models with only ATEN or EDGE dialect is supported, TRAINING]
cause: >-
  Recent versions of `torch.export.export` return a training graph, and coremltools takes only the ATen
  and Edge dialects.
steps:
  - do: Convert `exported_program.run_decompositions({})`, not the exported program itself.
    unless: {message: 'run_decompositions'}
reproduced_on: {coreml: "9.0"}
sources:
  - https://github.com/apple/coremltools/blob/main/coremltools/converters/_converters_entry.py
examples:
  - |
    NotImplementedError: Conversion for models with only ATEN or EDGE dialect is supported/tested. Provided Dialect: TRAINING
counterexamples:
  - |
    NotImplementedError: Unsupported fx node unfold_1, kind unfold
