id: litert-delegate-needs-static-shapes
title: the delegate supports only static shapes, and the model has a dynamic tensor
runtime: litert
certainty: confirmed
match:
  - message: Attempting to use a delegate that only supports static-sized tensors
    context: {regex: '(?i)Failed to apply delegate|Error applying delegate|Exception|RuntimeError|ValueError|ModifyGraphWithDelegate'}
cause: >-
  The size of some tensor is known only while the model runs, and this delegate has to plan every tensor
  beforehand.
steps:
  - Convert the model with fixed input shapes, batch size included.
  - Move ops whose output size depends on the data, such as non-maximum suppression, out of the model.
  - Run the model without the delegate.
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/core/subgraph.cc
examples:
  - |
    java.lang.IllegalArgumentException: Internal error: Failed to apply delegate: Attempting to use a delegate that only supports static-sized tensors with a graph that has dynamic-sized tensors (tensor#41 is a dynamic-sized tensor).
counterexamples:
  - |
    java.lang.IllegalArgumentException: Internal error: Failed to apply delegate: TfLiteGpuDelegate Init: Only identical batch dimension is supported
