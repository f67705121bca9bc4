id: mediapipe-model-file-not-found
title: the model or graph file is not where MediaPipe looks for it
runtime: mediapipe
certainty: confirmed
match:
  - message: {regex: 'Unable to open file at|ExternalFile must specify at least one of|doesn''t have a slash in it|could not read asset|open\(\) failed: \S+\.(task|bin|litertlm)'}
    facts: {runtime: mediapipe}
  - message: {regex: '(Can''t find file|Failed to read file):? .*\.(tflite|task|binarypb|txt)'}
    facts: {runtime: mediapipe}
  - message: {regex: 'Unable to open file at .*\.(task|tflite)\b|ExternalFile must specify at least one of'}
cause: >-
  The Tasks packages include no models. A relative path is resolved against the working directory on a desktop, and
  against the assets on Android, except by the LLM engine, which opens it as a file.
steps:
  - do: Read the file yourself, and pass its bytes as `model_asset_buffer`.
    when: {facts: {language: python}}
  - do: Put the file in `app/src/main/assets`, and name it relative to that folder.
    when: {facts: {os: android}}
    unless: {message: open() failed}
  - do: Copy the model into the app's own storage, and pass its absolute path; the LLM engine does not read assets.
    when: {message: open() failed, facts: {os: android}}
  - do: Add the file to the target's Copy Bundle Resources, and pass the path from `Bundle.main`.
    when: {facts: {os: ios}}
  - do: Download the model, and pass its absolute path.
    unless: {facts: {os: [android, ios, web]}}
sources:
  - https://github.com/google-ai-edge/mediapipe/blob/master/mediapipe/tasks/cc/core/external_file_handler.cc
  - https://github.com/google-ai-edge/mediapipe/blob/master/mediapipe/util/resource_util_android.cc
  - https://github.com/google-ai-edge/mediapipe/blob/master/docs/getting_started/android_archive_library.md
  - https://github.com/google-ai-edge/mediapipe/issues/6001
examples:
  - |
    RuntimeError: Unable to open file at /home/user/app/hand_landmarker.task
  - |
    java.lang.IllegalStateException: Failed to initialize engine: %sINTERNAL: RET_CHECK failure (scoped_file_posix.cc:27) fd >= 0 (-1 vs. 0) open() failed: models/chat.task
        at com.google.mediapipe.tasks.genai.llminference.LlmInference.<init>(LlmInference.java:94)
counterexamples:
  - |
    OSError: Unable to open file at /home/user/app/data.h5
