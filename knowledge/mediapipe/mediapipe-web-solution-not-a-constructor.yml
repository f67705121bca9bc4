id: mediapipe-web-solution-not-a-constructor
title: the legacy web packages have no module exports for a bundler to keep
runtime: mediapipe
certainty: confirmed
match:
  - message: {regex: '\b(Hands|Pose|FaceMesh|FaceDetection|Holistic|SelfieSegmentation|Objectron|Camera)\)? is not a constructor'}
    mentions: {regex: '(?i)mediapipe'}
cause: >-
  They are scripts that put their classes on `window`. A development server hides that, and a production build then
  finds the import undefined.
steps:
  - Load the package's script with a `<script>` tag, and take the class from `window`.
  - Move to `@mediapipe/tasks-vision`, which is a proper module.
sources:
  - https://github.com/google-ai-edge/mediapipe/issues/3796
  - https://github.com/google-ai-edge/mediapipe/issues/1976
examples:
  - |
    Built with Vite and @mediapipe/hands.

    Uncaught TypeError: e.Hands is not a constructor
        at setup (index-4f1c.js:12:3301)
