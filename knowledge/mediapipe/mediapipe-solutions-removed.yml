id: mediapipe-solutions-removed
title: recent MediaPipe releases no longer have the legacy `mp.solutions` API
runtime: mediapipe
certainty: confirmed
match:
  - message: {regex: 'module ''mediapipe'' has no attribute ''solutions'}
  - message: {regex: 'cannot import name ''solutions'' from ''mediapipe'''}
  - message: {regex: 'No module named ''mediapipe\.(framework|solutions|python|python\.solutions)'''}
unless:
  - message: partially initialized module
  - versions: {mediapipe: "<0.10.30"}
cause: >-
  The legacy Solutions, with `mediapipe.framework` and `mediapipe.python`, were removed from the Python package; 0.10.30
  and later have only MediaPipe Tasks.
steps:
  - >-
    On Python 3.12 or older, pin a release that still has Solutions: `pip install mediapipe==0.10.21`.
  - do: With that release, write `from mediapipe import solutions`; no release has a module `mediapipe.solutions`.
    when: {message: "No module named 'mediapipe.solutions'"}
  - Move to `mediapipe.tasks`; from 0.10.32 on, its `vision.drawing_utils` draws the results.
  - do: Check that no file or folder of your own is named `mediapipe`.
    unless: {versions: {mediapipe: ">=0.10.30"}}
sources:
  - https://github.com/google-ai-edge/mediapipe/issues/6192
  - https://github.com/google-ai-edge/mediapipe/issues/6200
  - https://github.com/google-ai-edge/mediapipe/issues/6232
examples:
  - |
    AttributeError: module 'mediapipe' has no attribute 'solutions'
  - |
    ModuleNotFoundError: No module named 'mediapipe.framework'
counterexamples:
  - |
    AttributeError: partially initialized module 'mediapipe' has no attribute 'solutions' (most likely due to a circular import)
  - |
    mediapipe==0.8.3

    AttributeError: module 'mediapipe' has no attribute 'solutions'
