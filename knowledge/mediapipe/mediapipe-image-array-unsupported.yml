id: mediapipe-image-array-unsupported
title: the array is not a contiguous image in the format that was named
runtime: mediapipe
certainty: confirmed
match:
  - message: {regex: 'Input image must contain three channel (rgb|bgr) data|Reference mode is unavailable if ''data'' is not c_contiguous'}
  - message: incompatible constructor arguments
    context: {regex: '_framework_bindings\.image(_frame)?\.Image'}
cause: >-
  MediaPipe takes `uint8` pixels in row order, with as many channels as the format has. A PNG's alpha channel, a crop or
  a reversed channel axis breaks that.
steps:
  - Pass `np.ascontiguousarray(image[:, :, :3], dtype=np.uint8)`, in RGB order for detection.
sources:
  - https://github.com/google-ai-edge/mediapipe/blob/master/mediapipe/python/solution_base.py
  - https://github.com/google-ai-edge/mediapipe/blob/master/mediapipe/python/packet_creator.py
examples:
  - |
    ValueError: Input image must contain three channel rgb data.
