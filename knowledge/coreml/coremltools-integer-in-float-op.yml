id: coremltools-integer-in-float-op
title: PyTorch promotes an integer to float here, and Core ML does not
runtime: coreml
certainty: confirmed
match:
  - message: {regex: '\(op_type: \w+\) Input \w+=.{1,120} expects (float tensor|tensor or scalar of dtype from type domain \[(''fp\d+'',? ?)+\]).{0,20} but got .{0,60}(int32|bool)'}
  - message: {regex: 'must have the same data type as the named input.{0,160}has dtype (int32 whereas \S+ has dtype fp\d+|fp\d+ whereas \S+ has dtype int32)'}
cause: >-
  Core ML's ops take exact dtypes. The integer is often a size from `x.shape`, which tracing turns into a tensor, as
  in `1 / x.shape[-1]`, which fails up to coremltools 9.0.
steps:
  - >-
    Make the integer operand a float before that operation, and trace again: `.float()` on a tensor, `* 1.0` on a size
    from `x.shape`.
reproduced_on: {coreml: "9.0"}
sources:
  - https://github.com/apple/coremltools/blob/main/coremltools/converters/mil/mil/input_type.py
  - https://github.com/apple/coremltools/issues/2156
  - https://github.com/apple/coremltools/issues/1684
  - https://github.com/apple/coremltools/pull/2683
examples:
  - |
    ValueError: Op "7" (op_type: inverse) Input x="6" expects tensor or scalar of dtype from type domain ['fp16', 'fp32'] but got tensor[1,int32]
  - |
    ValueError: In op, of type matmul, named scores, the named input `y` must have the same data type as the named input `x`. However, y has dtype int32 whereas x has dtype fp32.
counterexamples:
  - |
    ValueError: Op "7" (op_type: gather) Input indices="ids" expects tensor or scalar of dtype from type domain ['int32'] but got tensor[1,16,fp32]
