id: coremltools-mixed-dtypes
title: an op mixes float16 and float32 inputs, which Core ML does not allow
runtime: coreml
certainty: confirmed
match:
  - message:
      - must have the same data type as the named input
      - {regex: 'has dtype (fp32 whereas \S+ has dtype fp16|fp16 whereas \S+ has dtype fp32)'}
cause: >-
  In a half-precision PyTorch model, the converter still treats some arguments, such as an epsilon, as
  float32.
steps:
  - >-
    Keep the PyTorch model and its example inputs in float32 (`model.float()`) when tracing or exporting; an ML
    Program still runs in float16.
sources:
  - https://github.com/pytorch/executorch/blob/main/docs/source/backends/coreml/coreml-troubleshooting.md
  - https://github.com/apple/coremltools/blob/main/coremltools/converters/mil/mil/input_type.py
examples:
  - |
    ValueError: In op, of type layer_norm, named norm, the named input `epsilon` must have the same data type as the named input `x`. However, epsilon has dtype fp32 whereas x has dtype fp16.
counterexamples:
  - |
    ValueError: In op, of type matmul, named scores, the named input `y` must have the same data type as the named input `x`. However, y has dtype int32 whereas x has dtype fp32.
