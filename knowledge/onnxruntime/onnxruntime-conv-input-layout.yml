id: onnxruntime-conv-input-layout
title: a convolution's input has its channels in the wrong place
runtime: onnxruntime
certainty: confirmed
match:
  - message: {regex: 'Input channels C is not equal to kernel channels \* group'}
cause: >-
  ONNX's convolutions take batch, channels, height and width, while image libraries put the channels last. A model with
  dynamic axes accepts either until this node.
steps:
  - Transpose the image to `[1, channels, height, width]`, with as many channels as the model was trained on.
reproduced_on: {onnxruntime: 1.32.0}
sources:
  - https://github.com/onnx/onnx/blob/main/onnx/defs/nn/defs.cc
examples:
  - |
    onnxruntime.capi.onnxruntime_pybind11_state.Fail: [ONNXRuntimeError] : 1 : FAIL : Non-zero status code returned while running Conv node. Name:'conv1' Status Message: Input channels C is not equal to kernel channels * group. C: 224 kernel channels: 3 group: 1
