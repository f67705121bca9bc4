id: onnxruntime-web-backend-unavailable
title: the requested execution provider is missing from this browser or this bundle
runtime: onnxruntime
certainty: confirmed
match:
  - context: no available backend found
    message: {regex: 'backend not found|Failed to get GPU adapter|ERR: ?$'}
  - message: {regex: 'Web(GPU|NN) is not supported in current environment|Can''t append execution provider: (JS|WebGPU|WEBNN)'}
cause: >-
  Each entry point of the package registers only some providers. WebGPU and WebNN also need a browser that has them, and
  a page served over HTTPS or from `localhost`.
steps:
  - do: Import from `onnxruntime-web/webgpu`, or from `onnxruntime-web/all` for WebGL and WebNN too.
    when: {context: {regex: '\[web(gpu|gl|nn)\] backend not found|ERR: ?$|append execution provider'}}
  - do: >-
      List a fallback, as in `executionProviders: ["webgpu", "wasm"]`, and serve the page over HTTPS or from
      `localhost`.
    unless: {context: {regex: '\[(cuda|dml|coreml|tensorrt)\]'}}
  - do: Use `onnxruntime-node` on a platform that has this provider; the web package has no native ones.
    when: {context: {regex: '\[(cuda|dml|coreml|tensorrt)\]'}}
sources:
  - https://www.npmjs.com/package/onnxruntime-web
  - https://onnxruntime.ai/docs/tutorials/web/deploy.html
examples:
  - |
    Error: no available backend found. ERR: [webgpu] backend not found.
