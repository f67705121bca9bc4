id: onnxruntime-web-webgl-hides-load-error
title: the WebGL provider could not read the model as ONNX, and hid the reason
runtime: onnxruntime
certainty: confirmed
match:
  - message: {regex: 'reading ''irVersion''|property ''irVersion'' of null'}
    mentions: {regex: '(?i)onnx|\bort\b|ort-web'}
  - type: TypeError
    frames: [loadFromOrtFormat]
unless:
  # Since 1.18 the reason comes first, and the null follows it.
  - context: Failed to load model as ONNX format
cause: >-
  Before 1.18, where the format is not known, the provider drops the error from reading ONNX and tries the ORT format,
  which fails on a null.
steps:
  - >-
    Create the session with `executionProviders: ["wasm"]`, which supports far more models and reports the real error.
  - do: Upgrade `onnxruntime-web` to 1.18 or later, which prints why the model could not be read as ONNX.
    unless: {versions: {onnxruntime: ">=1.18"}}
  - Check that the bytes are the model itself, and not a server's error page.
sources:
  - https://github.com/microsoft/onnxruntime/pull/19958
  - https://github.com/microsoft/onnxruntime/issues/15792
examples:
  - |
    TypeError: Cannot read properties of null (reading 'irVersion')
        at e.loadFromOrtFormat (ort.min.js:6:100)
counterexamples:
  - |
    TypeError: Cannot read properties of null (reading 'version')
        at load (app.js:6:100)
  - |
    Error: Failed to load model as ONNX format: Error: only support ONNX model with IR_VERSION>=3
    as ORT format: TypeError: Cannot read properties of null (reading 'irVersion')
