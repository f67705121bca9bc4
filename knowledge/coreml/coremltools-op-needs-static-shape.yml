id: coremltools-op-needs-static-shape
title: an op needs a value at conversion that is known only at run time
runtime: coreml
certainty: confirmed
match:
  - message: {regex: '\(op_type: \w+\).{0,40}Input \S+ must be const at compile time|Adaptive pooling is only supported when input tensor size is known|Dynamic padding for n-dimensional tensors is not supported|Convolution with dynamic weights does not support dilations|Dynamic (input spatial shapes|output size|scale factors) (is|are) not supported for'}
cause: >-
  Core ML fixes kernel sizes, paddings and many other arguments when the model is built. With a flexible input,
  everything computed from `x.shape` becomes a run-time value.
steps:
  - do: Convert with fixed input shapes, without `ct.RangeDim` or `ct.EnumeratedShapes`.
    when: {mentions: {regex: 'RangeDim|EnumeratedShapes|dynamic_shapes'}}
  - Give that op a plain Python constant, not a value computed from a tensor or from `x.shape`, and trace again.
reproduced_on: {coreml: "9.0"}
sources:
  - https://github.com/apple/coremltools/blob/main/coremltools/converters/mil/mil/input_type.py
  - https://github.com/apple/coremltools/blob/main/coremltools/converters/mil/frontend/torch/ops.py
examples:
  - |
    ValueError: ('Op "40" (op_type: avg_pool) Input kernel_sizes must be const at compile time', 'kernel_sizes', '39')
  - |
    NotImplementedError: Dynamic padding for n-dimensional tensors is not supported. Received 4 padding values.
