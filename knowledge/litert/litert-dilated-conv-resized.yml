id: litert-dilated-conv-resized
title: a dilated convolution's padding was fixed for another input size
runtime: litert
certainty: suspected
match:
  - message: {regex: 'space_to_batch_nd\.cc:\d+ final_dim_size % block_shape'}
cause: >-
  A dilated convolution that stays split into `SPACE_TO_BATCH_ND` and a plain one pads its input to a multiple of the
  dilation rate. The converter stores that padding as a constant.
steps:
  - Convert the model with the input size that you will use, and do not resize it afterwards.
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/kernels/space_to_batch_nd.cc
examples:
  - |
    RuntimeError: tensorflow/lite/kernels/space_to_batch_nd.cc:83 final_dim_size % block_shape[dim] != 0 (4 != 0)Node number 66 (SPACE_TO_BATCH_ND) failed to prepare.
