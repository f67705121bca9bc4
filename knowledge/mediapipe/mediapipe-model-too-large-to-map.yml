id: mediapipe-model-too-large-to-map
title: the process has too little address space or memory to map the model
runtime: mediapipe
certainty: suspected
match:
  - message: Unable to map file to memory buffer, errno=12
cause: >-
  The whole file is mapped in one piece, and `errno` 12 is `ENOMEM`. A 32-bit process seldom has a free range of that
  size.
steps:
  - do: Run on a 64-bit device, with the app's `arm64-v8a` libraries.
    unless: {facts: {arch: arm64}}
  - Use a smaller or more strongly quantised model.
sources:
  - https://github.com/google-ai-edge/mediapipe/issues/5930
  - https://github.com/google-ai-edge/mediapipe/blob/master/mediapipe/tasks/cc/core/external_file_handler.cc
examples:
  - |
    com.google.mediapipe.framework.MediaPipeException: unknown: Unable to map file to memory buffer, errno=12
counterexamples:
  - |
    com.google.mediapipe.framework.MediaPipeException: unknown: Unable to map file to memory buffer, errno=13
