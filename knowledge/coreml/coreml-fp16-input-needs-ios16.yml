id: coreml-fp16-input-needs-ios16
title: float16 inputs and outputs need a deployment target of iOS 16 or later
runtime: coreml
certainty: confirmed
match:
  - message: To use fp16 input, please set minimum deployment target
  - message: {regex: 'float16 dtype for (inputs|outputs) is only supported for deployment target'}
cause: >-
  The converted graph has a float16 input or output, which Core ML accepts only from iOS 16 and macOS 13,
  and the default deployment target is older.
steps:
  - do: Pass `minimum_deployment_target=ct.target.iOS16` to `CoreMLBackend.generate_compile_specs`.
    when: {facts: {runtime: executorch}}
  - do: Pass `minimum_deployment_target=ct.target.iOS16` to `ct.convert`.
    unless: {facts: {runtime: executorch}}
  - Make the model's inputs and outputs float32, to keep supporting older systems.
reproduced_on: {coreml: "9.0"}
sources:
  - https://github.com/pytorch/executorch/issues/3712
  - https://github.com/apple/coremltools/blob/main/coremltools/converters/_converters_entry.py
examples:
  - |
    ValueError: To use fp16 input, please set minimum deployment target to iOS16+
  - |
    TypeError: float16 dtype for inputs is only supported for deployment target >= iOS16/macOS13/watchOS9/tvOS16
counterexamples:
  - |
    ValueError: In op, of type layer_norm, named norm, the named input `epsilon` must have the same data type as the named input `x`. However, epsilon has dtype fp32 whereas x has dtype fp16.
  - |
    Fatal error: MLMultiArray of data type Float16 is not supported
