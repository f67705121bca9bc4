id: coreml-flexible-shape-fails
title: Core ML cannot run this model with flexible input shapes on that compute unit
runtime: coreml
certainty: suspected
match:
  - message: {regex: 'Data-dependent shapes were disabled|Failure dynamically resizing for sequence length|Failure in resetSizes|tensor_buffer has known strides while the model has FlexibleShapeInfo'}
  - message: 'Espresso exception'
    context: 'Failure dynamically resizing for sequence length'
outranks: [coreml-layer-shapes-do-not-fit]
cause: >-
  Such a model converts cleanly. Core ML works out the inner shapes only when it sees an input, and its GPU and Neural
  Engine paths handle fewer cases than the CPU.
steps:
  - Convert the model with fixed input shapes, and pad or resize the inputs to them.
  - do: >-
      Load it with `.cpuOnly` (`ct.ComputeUnit.CPU_ONLY` in Python), which handles more shapes that are known only at
      run time.
    unless: {settings: {compute_units: [CPU_ONLY, cpuOnly]}}
sources:
  - https://github.com/apple/coremltools/issues/2825
  - https://github.com/apple/coremltools/issues/1075
  - https://github.com/apple/coremltools/issues/2730
examples:
  - |
    RuntimeError: Espresso exception: "Invalid blob shape": Data-dependent shapes were disabled: pooled - [?, 768]
