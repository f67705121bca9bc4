id: onnxruntime-web-webgl-unsupported
title: the WebGL provider lacks an operator or type that the model uses
runtime: onnxruntime
certainty: confirmed
match:
  - message: {regex: 'cannot resolve operator ''\w+'' with opsets|resize \(packed\) does not support|unrecognized input '''' for node'}
  - message: {regex: '\bu?int64 is not supported'}
    mentions: {regex: '(?i)webgl'}
cause: >-
  WebGL is a separate, deprecated implementation with few operators, and it cannot fall back to the CPU for the others.
steps:
  - >-
    Use `executionProviders: ["webgpu", "wasm"]` in place of `webgl`.
sources:
  - https://github.com/microsoft/onnxruntime/issues/23083
  - https://github.com/microsoft/onnxruntime/issues/32241
  - https://github.com/microsoft/onnxruntime/issues/9724
  - https://github.com/microsoft/onnxruntime/issues/15636
examples:
  - |
    Uncaught (in promise) TypeError: cannot resolve operator 'Erf' with opsets: ai.onnx v15
