id: coremltools-integer-input-declared-float
title: an op needs integers, and the converter made that tensor float
runtime: coreml
certainty: confirmed
match:
  - message: {regex: '\(op_type: \w+\) Input \w+=.{1,120} expects (integer tensor|tensor or scalar of dtype from type domain \[(''u?int\d+'',? ?)+\]).{0,20} but got .{0,60}fp(16|32)'}
cause: >-
  `ct.TensorType` is float unless you say otherwise, whatever the dtype of the traced example. Arithmetic on indices
  can also come out as float.
steps:
  - Declare inputs that hold ids or indices as `ct.TensorType(shape=..., dtype=np.int32)`.
  - Cast computed indices with `.to(torch.int32)` or `.long()` just before they are used, and trace again.
reproduced_on: {coreml: "9.0"}
sources:
  - https://github.com/apple/coremltools/blob/main/coremltools/converters/mil/input_types.py
  - https://github.com/apple/coremltools/issues/1418
  - https://github.com/apple/coremltools/issues/2193
examples:
  - |
    ValueError: Op "7" (op_type: gather) Input indices="ids" expects tensor or scalar of dtype from type domain ['int32'] but got tensor[1,16,fp32]
counterexamples:
  - |
    ValueError: Op "7" (op_type: inverse) Input x="6" expects tensor or scalar of dtype from type domain ['fp16', 'fp32'] but got int32
