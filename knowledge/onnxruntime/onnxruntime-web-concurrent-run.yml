id: onnxruntime-web-concurrent-run
title: two runs overlapped, and the WebGPU build serves one at a time
runtime: onnxruntime
certainty: confirmed
match:
  - message: {regex: '^(\w*Error: )?Session (already started|mismatch)\b'}
    mentions: {regex: '(?i)onnx|\bort[.-]|transformers'}
cause: The limit holds across all sessions of one page or worker.
steps:
  - Await each `run()` before starting the next, on any session.
sources:
  - https://www.npmjs.com/package/onnxruntime-web
examples:
  - |
    Error: Session already started
        at ort-wasm-simd-threaded.jsep.mjs:14:2101
counterexamples:
  - |
    Error: Session already started
        at Recorder.start (recorder.js:14:21)
