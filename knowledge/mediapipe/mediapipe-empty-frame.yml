id: mediapipe-empty-frame
title: MediaPipe was given a frame without pixels
runtime: mediapipe
certainty: confirmed
match:
  - message: {regex: 'ROI width and height must be > 0|roi->width > 0 .. roi->height > 0'}
cause: >-
  The region of interest is the whole image by default. A video element has a size of zero until its first frame is
  decoded, and the graph stays failed after one error.
steps:
  - Start detecting only once the frame's width and height (`videoWidth` and `videoHeight` in a browser) are above zero.
  - Create the task again after this error, since the failed graph rejects later frames.
workaround_confirmed: false
sources:
  - https://github.com/google-ai-edge/mediapipe/blob/master/mediapipe/calculators/tensor/image_to_tensor_utils.cc
  - https://github.com/google-ai-edge/mediapipe/issues/5438
examples:
  - |
    Error: Calculator::Process() for node "ImageToTensorCalculator" failed: RET_CHECK failure (third_party/mediapipe/calculators/tensor/image_to_tensor_utils.cc:56) roi->width > 0 && roi->height > 0 ROI width and height must be > 0.
