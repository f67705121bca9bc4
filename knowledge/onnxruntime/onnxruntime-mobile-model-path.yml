id: onnxruntime-mobile-model-path
title: the model's path is not a file that the native library can open
runtime: onnxruntime
certainty: suspected
match:
  - message: {regex: 'Can''t load (a )?model:? ((Failed to load model \S+ )?No content provider|failed to load model)|Invalid fd was supplied: -1'}
  - message: {regex: 'Load model \S* ?failed\. File doesn''t exist|ORT_NO_SUCHFILE'}
    facts: {os: [android, ios]}
unless:
  - message: from buffer
cause: >-
  Bundled assets and resources are not ordinary files, and a path relative to the source code means nothing on the
  device.
steps:
  - Copy the model from the app's assets into its documents folder, and pass that file's absolute path.
variants:
  - when:
      - message: {regex: 'Can''t load (a )?model:? failed to load model'}
    title: the model did not load on iOS, and `onnxruntime-react-native` dropped the reason
    cause: Before 1.24, the iOS module gives this text for every failure, from a wrong path to an unsupported model.
    steps:
      - do: Upgrade `onnxruntime-react-native` to 1.24 or later, which passes on the runtime's own error.
        unless: {versions: {onnxruntime: ">=1.24"}}
      - Copy the model from the app's assets into its documents folder, and pass that file's absolute path.
    sources:
      - https://github.com/microsoft/onnxruntime/issues/26738
      - https://github.com/microsoft/onnxruntime/issues/27062
      - https://www.npmjs.com/package/onnxruntime-react-native
    examples:
      - |
        Error: Can't load a model: failed to load model
sources:
  - https://github.com/microsoft/onnxruntime/issues/26738
  - https://github.com/microsoft/onnxruntime/issues/11239
  - https://github.com/microsoft/onnxruntime/issues/9759
examples:
  - |
    Error: Can't load a model: No content provider: ./models/model.onnx
  - |
    Error: Can't load a model: Failed to load model "./models/model.onnx": No content provider: ./models/model.onnx
