id: mediapipe-task-bundle-unreadable
title: the model is not a complete `.task` bundle of the right kind
runtime: mediapipe
certainty: confirmed
match:
  - message: Unable to open zip archive
    mentions: {regex: '(?i)mediapipe|\.task\b|tflite'}
  - message: Unable to open zip archive
    facts: {runtime: mediapipe}
  - message: {regex: 'No file with name: .*All files in the model asset bundle are'}
cause: >-
  A `.task` file is a zip archive of the models for one task. A bare `.tflite`, a cut-off download, a web page or
  another task's bundle cannot stand in for it.
steps:
  - do: Download the model's build for phones; a `-web.task` file loads only in a browser.
    when: {mentions: {regex: '(?i)-web\.task\b'}, facts: {os: [android, ios]}}
  - Download this task's own `.task` file again, and check that `unzip -l` lists its contents.
  - do: Open the model's URL in the browser, since a development server answers a wrong path with its index page.
    when: {facts: {language: javascript}}
sources:
  - https://github.com/google-ai-edge/mediapipe/blob/master/mediapipe/tasks/cc/metadata/utils/zip_utils.cc
  - https://github.com/google-ai-edge/mediapipe/blob/master/mediapipe/tasks/cc/core/model_asset_bundle_resources.cc
  - https://github.com/google-ai-edge/gallery/issues/275
  - https://github.com/google-ai-edge/mediapipe/issues/6063
examples:
  - |
    Loading hand_landmarker.task
    RuntimeError: Unable to open zip archive.
counterexamples:
  - |
    RuntimeError: Unable to open zip archive.
