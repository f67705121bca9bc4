id: mediapipe-running-mode-mismatch
title: the method belongs to another running mode than the task was created with
runtime: mediapipe
certainty: confirmed
match:
  - message: {regex: '(?i)task is not initialized with (the )?(image|video|live stream|audio clips|audio stream) mode'}
cause: A task's running mode is fixed by its options, and each mode has one method.
steps:
  - do: >-
      Call `detect` in `IMAGE` mode, the `ForVideo` method in `VIDEO` mode, and the `Async` one, with a result callback,
      in `LIVE_STREAM` mode.
    unless: [{message: audio}, {facts: {language: javascript}}]
  - do: Await `setOptions` with the new `runningMode` before the next call.
    when: {facts: {language: javascript}}
  - do: Create one task for clips and another, with a result callback, for the stream.
    when: {message: audio}
sources:
  - https://github.com/google-ai-edge/mediapipe/blob/master/mediapipe/tasks/java/com/google/mediapipe/tasks/vision/core/BaseVisionTaskApi.java
examples:
  - |
    ValueError: Task is not initialized with the video mode. Current running mode:IMAGE
