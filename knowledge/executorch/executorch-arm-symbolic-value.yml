id: executorch-arm-symbolic-value
title: the Arm backend met a symbolic number where it expects a tensor
runtime: executorch
certainty: suspected
match:
  - message: {regex: 'in meta\["val"\] of \w+, expected to find FakeTensor|Expected a FakeTensor.{0,120}but got Sym(Float|Int)'}
cause: Dynamic shapes and `item()` put symbolic numbers into the graph, which the Arm passes do not handle.
steps:
  - >-
    Export with fixed input shapes, and replace `item()` and sizes computed from tensor values, such as YOLO's
    anchors, with constants.
sources:
  - https://github.com/pytorch/executorch/blob/main/.wiki/backends/arm/known-issues.md
examples:
  - |
    AssertionError: Found zuf0 in meta["val"] of _local_scalar_dense, expected to find FakeTensor
