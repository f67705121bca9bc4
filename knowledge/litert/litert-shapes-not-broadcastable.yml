id: litert-shapes-not-broadcastable
title: two tensors that the model combines have different sizes
runtime: litert
certainty: symptom
match:
  - message: {regex: 'Given shapes, .* are not broadcastable|d1 == d2 \|\| d1 == 1 \|\| d2 == 1 was not true|concatenation\.cc:\d+ t->dims->data\[d\] != t0->dims->data\[d\]'}
cause: >-
  A dynamic dimension is 1 until the input is resized, and sizes that the converter knew are constants. Resizing only
  some inputs, or to a size that the model was not built for, makes branches disagree.
steps:
  - Resize every input, to sizes that the original model accepts, before allocating the tensors.
  - Convert the model with the input shape that you will use.
reproduced_on: {litert: 2.4.1}
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/kernels/kernel_util.cc
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/kernels/concatenation.cc
examples:
  - |
    RuntimeError: Given shapes, [3] and [4], are not broadcastable.Node number 0 (ADD) failed to prepare.
counterexamples:
  - |
    ValueError: operands could not be broadcast together with shapes (3,) (4,)
