id: litert-reshape-element-count
title: a RESHAPE op gets another number of elements than it was converted for
runtime: litert
certainty: symptom
match:
  - message: {regex: 'reshape(\.cc:\d+|_utils\.h(:\d+)?) num_input_elements != num_output_elements'}
  - message: (RESHAPE) failed to prepare
    context: num_input_elements != num_output_elements
unless:
  - context: lite/micro
cause: >-
  The converter turns shapes that it knows into constants. Resizing an input afterwards, or passing
  another batch size, leaves those constants as they were.
steps:
  - do: Convert again with `None` for the dimensions that vary, and reshape with `-1` or `tf.shape` in the model.
    when: {mentions: {regex: '(?i)resize_?(tensor_?)?input'}}
  - Run the model with exactly the input shapes that it was converted with.
reproduced_on: {litert: 2.4.1}
sources:
  - https://github.com/tensorflow/tensorflow/issues/49183
  - https://github.com/tensorflow/tensorflow/issues/33014
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/kernels/internal/reshape_utils.h
examples:
  - |
    RuntimeError: tensorflow/lite/kernels/reshape.cc:92 num_input_elements != num_output_elements (2560 != 1280)Node number 63 (RESHAPE) failed to prepare.
  - |
    RuntimeError: ./tflite/kernels/internal/reshape_utils.h num_input_elements != num_output_elements (3 != 4)Node number 0 (RESHAPE) failed to prepare.
counterexamples:
  - |
    RuntimeError: tensorflow/lite/kernels/concatenation.cc:158 t->dims->data[d] != t0->dims->data[d] (2 != 1)Node number 9 (CONCATENATION) failed to prepare.
