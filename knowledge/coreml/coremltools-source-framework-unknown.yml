id: coremltools-source-framework-unknown
title: "`ct.convert` cannot tell which framework the model comes from"
runtime: coreml
certainty: confirmed
match:
  - message: Unable to determine the type of the model, i.e. the source framework
cause: >-
  The object is none of the kinds that coremltools converts, or the framework that made it cannot be
  imported. A plain `torch.nn.Module` and an ONNX file are not accepted.
steps:
  - do: Pass the result of `torch.jit.trace` or `torch.export.export`, not a module, checkpoint or ONNX file.
    unless: {mentions: {regex: '(?i)keras|import tensorflow'}}
  - do: >-
      Use a TensorFlow version that the warnings at `import coremltools` allow, and pass `source="tensorflow"`; Keras
      3 models are not recognised.
    when: {mentions: {regex: '(?i)keras|import tensorflow'}}
sources:
  - https://github.com/apple/coremltools/blob/main/coremltools/converters/_converters_entry.py
examples:
  - |
    ValueError: Unable to determine the type of the model, i.e. the source framework. Please provide the value of argument "source", from one of ["tensorflow", "pytorch", "milinternal"].
counterexamples:
  - |
    ValueError: Expected argument "inputs" for TorchScript models not provided
