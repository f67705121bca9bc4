id: litert-conv-input-layout
title: a convolution's input has the wrong rank, or its channels are not last
runtime: litert
certainty: suspected
match:
  - message: {regex: 'conv\.cc:\d+ (input->dims->size != 4|input->dims->data\[3\] != filter->dims->data\[3\]|input_channel % filter_input_channel|NumDimensions\(input\) != 4)'}
  - message: {regex: 'failed to prepare|failed precondition'}
    context: {regex: 'conv\.cc:\d+ (input->dims->size != 4|input_channel % filter_input_channel)'}
cause: >-
  LiteRT's convolutions take batch, height, width and channels, in that order. Resizing an input, which Java and Dart do
  by themselves for a nested array, is not checked until this op.
steps:
  - >-
    Pass the input in the model's own shape, usually `[1, height, width, channels]`, and not flattened or without its
    batch axis.
reproduced_on: {litert: 2.4.1}
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/kernels/conv.cc
examples:
  - |
    RuntimeError: tensorflow/lite/kernels/conv.cc:356 input->dims->size != 4 (3 != 4)Node number 0 (CONV_2D) failed to prepare.
