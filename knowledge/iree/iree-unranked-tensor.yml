id: iree-unranked-tensor
title: the model has a tensor of unknown rank, which IREE cannot compile
runtime: iree
certainty: confirmed
match:
  - message: unranked tensor types are not supported
  - message: {regex: '''[\w.]+'' op .*must be .*ranked tensor.* but got ''tensor<\*x'}
    facts: {runtime: iree}
cause: >-
  Dimensions may be dynamic, but their number has to be known. Exporters write `tensor<*x...>` where an input has no
  declared shape.
steps:
  - Export the model with a shape for every input, using `None` or `?` only for single dimensions.
reproduced_on: {iree: 3.14.0}
sources:
  - https://pypi.org/project/iree-base-compiler/3.14.0/
examples:
  - |
    model.mlir:1:1: error: unranked tensor types are not supported in native ABI function signatures
