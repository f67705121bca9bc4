id: coreml-network-error
title: Core ML fails to set up or run the network, without saying why
runtime: coreml
certainty: symptom
match:
  - message: {regex: 'Error in declaring network|Error computing NN outputs'}
cause: >-
  These two messages cover any failure inside Core ML's neural network engine. The layer at fault is named
  only in the system log.
steps:
  - do: Convert the model for smaller inputs; the GPU could not allocate its working memory.
    when: {context: 'Cannot create heap'}
  - do: Load the model with `.cpuOnly` (`ct.ComputeUnit.CPU_ONLY` in Python), which may avoid the failure.
    unless: {settings: {compute_units: [CPU_ONLY, cpuOnly]}}
  - do: Add the `[espresso]` and `[coreml]` lines from Xcode's console or Console.app, which name the layer.
    unless: {mentions: {regex: '\[espresso\]'}}
    look_further: true
sources:
  - https://github.com/apple/coremltools/blob/main/docs-guides/source/faqs.md
  - https://github.com/edouardlp/Mask-RCNN-CoreML/issues/3
  - https://github.com/lengstrom/fast-style-transfer/issues/226
examples:
  - |
    RuntimeError: Error compiling model: "Error in declaring network."
counterexamples:
  - |
    RuntimeError: Error compiling model: "Unknown opset 'CoreML8'.".
