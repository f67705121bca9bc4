id: onnxruntime-mobile-model-path
title: the model's path is not a file that the native library can open
runtime: onnxruntime
certainty: suspected
match:
  - message: {regex: 'Can''t load (a )?model:? (No content provider|failed to load model)|Invalid fd was supplied: -1'}
  - message: {regex: 'Load model \S* ?failed\. File doesn''t exist|ORT_NO_SUCHFILE'}
    facts: {os: [android, ios]}
unless:
  - message: from buffer
cause: >-
  Bundled assets and resources are not ordinary files, and a path relative to the source code means nothing on the
  device.
steps:
  - Copy the model from the app's assets into its documents folder, and pass that file's absolute path.
sources:
  - https://github.com/microsoft/onnxruntime/issues/26738
  - https://github.com/microsoft/onnxruntime/issues/11239
  - https://github.com/microsoft/onnxruntime/issues/9759
examples:
  - |
    Error: Can't load a model: No content provider: ./models/model.onnx
