id: coremltools-shape-differs-from-trace
title: shapes stop fitting together while coremltools rebuilds the traced graph
runtime: coreml
certainty: symptom
match:
  - message: {regex: 'C_in / groups = \d+/\d+ != weight\[1\]|Invalid target shape in `reshape` op|Incompatible dim -?\d+ in shapes \('}
cause: >-
  The converter works out every shape again from `inputs`, while the trace holds sizes of its own example. A converter
  bug in an earlier op gives the same error.
steps:
  - do: >-
      Give `ct.convert` exactly the traced example's shape, in the same order of axes, as in
      `ct.TensorType(shape=example.shape)`.
    unless: {mentions: {regex: 'shape ?= ?[\w.\[\]]+\.(shape|size\(\))'}}
  - do: Convert with fixed shapes first; a size that the trace recorded as a constant cannot become flexible.
    when: {mentions: {regex: 'RangeDim|EnumeratedShapes'}}
  - do: Convert ever smaller parts of the model to find the op whose shape differs from PyTorch's.
    look_further: true
reproduced_on: {coreml: "9.0"}
sources:
  - https://github.com/apple/coremltools/blob/main/coremltools/converters/mil/mil/ops/defs/_utils.py
  - https://github.com/apple/coremltools/blob/main/coremltools/converters/mil/mil/ops/defs/iOS15/conv.py
  - https://github.com/apple/coremltools/blob/main/docs-guides/source/model-tracing.md
examples:
  - |
    ValueError: C_in / groups = 224/1 != weight[1] (3)
