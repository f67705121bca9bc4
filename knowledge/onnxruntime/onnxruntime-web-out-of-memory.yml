id: onnxruntime-web-out-of-memory
title: the model probably does not fit in WebAssembly's memory
runtime: onnxruntime
certainty: symptom
match:
  - message: {regex: 'Can''t create a session\. failed to allocate a buffer of size|(failed to call OrtRun|Can''t create a session).*std::bad_alloc'}
  - message: {regex: 'RangeError: .*([Oo]ut of memory|could not allocate memory|Array buffer allocation failed)|Cannot enlarge memory|Aborted\(OOM\)'}
    facts: {runtime: onnxruntime}
  - message: {regex: 'Aborted\(\)\. Build with -s ?ASSERTIONS|abort\(undefined\)|memory access out of bounds'}
    context: {regex: 'ort-wasm|_OrtCreateSession|_OrtRun|\bort(\.\w+)*\.m?js'}
unless:
  - context: no available backend found
cause: >-
  WebAssembly has at most 4 GB, and phones allow far less. All sessions share it, and loading holds the file and the
  parsed weights at once.
steps:
  - Call `release()` on sessions that you no longer need, and use a quantised model or smaller inputs.
  - do: Save the weights as external data and run on `webgpu`, which keeps them out of WebAssembly's memory.
    unless: {facts: {backend: webgpu}}
workaround_confirmed: false
sources:
  - https://onnxruntime.ai/docs/tutorials/web/large-models.html
  - https://github.com/microsoft/onnxruntime/issues/10957
  - https://github.com/microsoft/onnxruntime/issues/13445
  - https://github.com/microsoft/onnxruntime/issues/21968
examples:
  - |
    Error: Can't create a session. failed to allocate a buffer of size 2412839104.
