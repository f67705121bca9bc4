id: coremltools-complex-tensor
title: a complex tensor reaches an op that Core ML has only for real numbers
runtime: coreml
certainty: confirmed
match:
  - message: {regex: '\(op_type: \w+\) Input .{1,260} but got .{0,60}complex(64|128)|This op does not support complex number dtype|MIL doesn.t support complex data as model.s output'}
cause: >-
  Core ML has no complex dtype. The converter splits complex values into two real tensors for a few ops, such as the
  FFTs, `abs` and `reshape`, but not for slicing, transposing or most arithmetic.
steps:
  - >-
    Take `.real` and `.imag` straight after the FFT, work on those two tensors, and rejoin them with `torch.complex`
    only for an inverse FFT.
reproduced_on: {coreml: "9.0"}
sources:
  - https://github.com/apple/coremltools/blob/main/coremltools/converters/mil/mil/passes/defs/lower_complex_dialect_ops.py
  - https://github.com/apple/coremltools/blob/main/coremltools/converters/mil/frontend/torch/ops.py
examples:
  - |
    ValueError: Op "8" (op_type: transpose) Input x="spectrum" expects tensor or scalar of dtype from type domain ['fp16', 'fp32', 'int32', 'bool'] but got tensor[1,257,100,complex64]
