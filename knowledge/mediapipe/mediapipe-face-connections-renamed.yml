id: mediapipe-face-connections-renamed
title: the code was written for MediaPipe 0.8.6 or earlier, whose `FACE_CONNECTIONS` has been replaced
runtime: mediapipe
certainty: confirmed
match:
  - message: {regex: 'solutions\.(holistic|face_mesh)'' has no attribute ''FACE_CONNECTIONS'''}
cause: 0.8.7 split the constant into the contours and the full mesh.
steps:
  - Use `FACEMESH_CONTOURS` for the outlines, or `FACEMESH_TESSELATION` for the whole mesh, from the same module.
sources:
  - https://github.com/google-ai-edge/mediapipe/blob/v0.8.7/mediapipe/python/solutions/holistic.py
examples:
  - |
    AttributeError: module 'mediapipe.python.solutions.holistic' has no attribute 'FACE_CONNECTIONS'
counterexamples:
  - |
    AttributeError: module 'drawing' has no attribute 'FACE_CONNECTIONS'
