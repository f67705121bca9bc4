id: onnxruntime-web-content-security-policy
title: the page's Content Security Policy forbids compiling WebAssembly
runtime: onnxruntime
certainty: confirmed
match:
  - context: no available backend found
    message: {regex: '(?i)Content.Security.Policy|wasm-(unsafe-)?eval|disallowed by embedder'}
cause: >-
  A policy with `script-src` blocks WebAssembly unless it says otherwise. Browser extensions have such a policy by
  default.
steps:
  - Add `'wasm-unsafe-eval'` to the policy's `script-src`, and serve the `ort-wasm*` files from your own origin.
sources:
  - https://github.com/huggingface/transformers.js/issues/378
  - https://onnxruntime.ai/docs/tutorials/web/deploy.html
examples:
  - |
    Error: no available backend found. ERR: [wasm] RuntimeError: Aborted(CompileError: WebAssembly.instantiate(): Refused to compile or instantiate WebAssembly module because 'unsafe-eval' is not an allowed source of script in the following Content Security Policy directive)
