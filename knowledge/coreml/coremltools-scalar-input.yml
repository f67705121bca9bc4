id: coremltools-scalar-input
title: a Core ML model cannot take a tensor without dimensions as input
runtime: coreml
certainty: confirmed
match:
  - message: {regex: 'Rank-0 \(input .{1,80}\) is unsupported'}
cause: Inputs are multi-arrays, which have at least one dimension.
steps:
  - Trace with a one-element tensor, such as `torch.tensor([1.0])`, and declare that input with `shape=(1,)`.
reproduced_on: {coreml: "9.0"}
sources:
  - https://github.com/apple/coremltools/blob/main/coremltools/converters/mil/mil/program.py
examples:
  - |
    ValueError: Rank-0 (input timestep) is unsupported
