id: executorch-xnnpack-shapes-rejected
title: XNNPACK cannot fit the delegated graph to the shapes that it was given
runtime: executorch
certainty: symptom
match:
  - message: {regex: 'Propagating input shapes failed with code|Reshape Input Tensor Failed with code|Failed to resize output tensor for XNNExecutor'}
  - message: {regex: '0x:?(1|10)\b'}
    context: {regex: 'Propagating input shapes failed with code|Reshape Input Tensor Failed with code|Failed to resize output tensor for XNNExecutor'}
  - message: {regex: 'Attempted to resize a (static|bounded) tensor'}
    context: 'Failed to resize output tensor for XNNExecutor'
cause: >-
  XNNPACK works out every shape again for each call. It fails for inputs unlike the examples, and also where lowering
  got a layout wrong, as with padding before 0.6 or permuted constants.
steps:
  - 'Run the export''s own example inputs: a pass puts the fault in your input shapes, a failure in the lowering.'
  - Export without `XnnpackPartitioner`, or with fewer operators in its `configs`, to get a model that runs.
sources:
  - https://github.com/pytorch/executorch/blob/main/backends/xnnpack/runtime/XNNExecutor.cpp
  - https://github.com/pytorch/executorch/issues/9749
  - https://github.com/pytorch/executorch/blob/main/.wiki/backends/xnnpack/known-issues.md
examples:
  - |
    E 00:00:00.004100 executorch:XNNExecutor.cpp:120] Internal Error: Propagating input shapes failed with code: xnn_status_invalid_parameter
counterexamples:
  - |
    E 00:00:00.004100 executorch:tensor_impl.cpp:120] Attempted to resize a static tensor. Expected shape (1, 3), but received (1, 4).
    E 00:00:00.004100 executorch:method.cpp:120] Error resizing tensor at input 0
