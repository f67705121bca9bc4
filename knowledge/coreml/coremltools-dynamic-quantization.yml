id: coremltools-dynamic-quantization
title: Core ML cannot convert a dynamically quantized PyTorch model
runtime: coreml
certainty: confirmed
match:
  - message: Dynamic quantized models are not supported by Core ML
  - message: {regex: 'PyTorch convert function for op ''[\w:]+_dynamic'' not implemented'}
outranks: [coremltools-torch-op-not-implemented]
cause: >-
  Dynamic quantization picks its scales at run time, and Core ML has no ops for that.
steps:
  - Convert the float model, and compress the result with `coremltools.optimize.coreml`.
  - do: Use static quantization in PyTorch.
    unless: {context: 'static quantization'}
sources:
  - https://github.com/apple/coremltools/blob/main/coremltools/converters/mil/frontend/torch/ops.py
examples:
  - |
    NotImplementedError: PyTorch convert function for op 'quantized::linear_dynamic' not implemented.
    Dynamic quantized models are not supported by Core ML.
counterexamples:
  - |
    NotImplementedError: PyTorch convert function for op 'deform_conv2d' not implemented.
