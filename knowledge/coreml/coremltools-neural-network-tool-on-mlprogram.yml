id: coremltools-neural-network-tool-on-mlprogram
title: code written for the neural network format is used on an ML Program
runtime: coreml
certainty: confirmed
match:
  - message: 'MLModel of type mlProgram cannot be loaded just from the model spec object'
  - message: '''NoneType'' object has no attribute ''layers'''
    frames: [{regex: 'coremltools[/\\]models[/\\]neural_network'}]
cause: >-
  `ct.convert` makes an ML Program by default since coremltools 7. It has no layers, and keeps its weights outside the
  spec.
steps:
  - do: >-
      Compress with `coremltools.optimize.coreml.linear_quantize_weights`; `quantize_weights` is only for neural
      networks.
    when: {context: 'quantize_weights'}
  - do: Rebuild the edited model with `ct.models.MLModel(spec, weights_dir=model.weights_dir)`.
    unless: {context: {regex: 'quantize_weights|''layers'''}}
  - Convert with `convert_to="neuralnetwork"` to keep using the older tools.
reproduced_on: {coreml: "9.0"}
sources:
  - https://github.com/apple/coremltools/blob/main/coremltools/models/model.py
  - https://github.com/apple/coremltools/blob/main/coremltools/models/neural_network/quantization_utils.py
examples:
  - |
    Exception: MLModel of type mlProgram cannot be loaded just from the model spec object. It also needs the path to the weights file.
counterexamples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/train.py", line 120, in main
    AttributeError: 'NoneType' object has no attribute 'layers'
