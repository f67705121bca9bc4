id: onnxruntime-web-service-worker
title: the runtime loads a file with `import()`, which service workers forbid
runtime: onnxruntime
certainty: confirmed
match:
  - message: import() is disallowed on ServiceWorkerGlobalScope
    mentions: {regex: '(?i)no available backend|onnx'}
cause: >-
  Only the `.bundle.` builds have the WebAssembly loader inside them. They too import it when `wasmPaths` names a folder
  or an `.mjs` file, and may when the script comes from another origin.
steps:
  - >-
    Import a current `.bundle.min.mjs` build, set `ort.env.wasm.numThreads = 1`, and name only the `wasm` file in
    `wasmPaths`.
  - Run the model in an offscreen document or a dedicated worker.
workaround_confirmed: false
sources:
  - https://github.com/microsoft/onnxruntime/issues/20876
  - https://www.npmjs.com/package/onnxruntime-web
examples:
  - |
    Error: no available backend found. ERR: [wasm] TypeError: import() is disallowed on ServiceWorkerGlobalScope by the HTML specification.
