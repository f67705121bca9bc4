id: coremltools-state-not-fp16
title: a state is converted as float32, and Core ML stores states only as float16
runtime: coreml
certainty: suspected
match:
  - message: {regex: 'State only support fp16 dtype'}
cause: The state's type comes from its `ct.StateType` and from the conversion's precision.
steps:
  - >-
    Declare each state as `ct.StateType(wrapped_type=ct.TensorType(shape=..., dtype=np.float16), name=...)`, and leave
    `compute_precision` at its default.
sources:
  - https://github.com/apple/coremltools/blob/main/coremltools/converters/mil/backend/mil/load.py
  - https://github.com/apple/coremltools/blob/main/docs-guides/source/stateful-models.md
examples:
  - |
    ValueError: State only support fp16 dtype. Got input var cache with dtype fp32.
counterexamples:
  - |
    ValueError: This kernel only supports fp16 dtype.
