id: mediapipe-nothing-detected
title: the code reads landmarks from a frame in which nothing was detected
runtime: mediapipe
certainty: confirmed
match:
  - message: "'NoneType' object has no attribute 'landmark'"
  - message: {regex: '''NoneType'' object is not (iterable|subscriptable)'}
    context: {regex: '\.multi_(hand|face)_(world_)?landmarks|\.multi_handedness|results?\.detections'}
cause: The legacy Solutions return `None`, not an empty list, for a frame without a detection.
steps:
  - Skip frames whose result is `None`, and pass the image as RGB, not OpenCV's BGR.
sources:
  - https://github.com/google-ai-edge/mediapipe/blob/master/docs/solutions/hands.md
  - https://github.com/google-ai-edge/mediapipe/blob/master/docs/solutions/pose.md
examples:
  - |
    AttributeError: 'NoneType' object has no attribute 'landmark'
counterexamples:
  - |
    AttributeError: 'NoneType' object has no attribute 'shape'
