id: onnxruntime-web-wasm-version-mismatch
title: the runtime's script does not fit the WebAssembly file that it loaded
runtime: onnxruntime
certainty: suspected
match:
  - context: no available backend found
    message: {regex: 'LinkError|function import requires a callable|is not a function|Cannot read propert\w+ of undefined'}
  - message: {regex: '\._Ort\w+ is not a function|not built with JSEP support'}
cause: >-
  The script and its `.wasm` and `.mjs` files are one build, with minified names that change between releases. A copy
  from another version, or a bundler that rewrites the script, breaks the link.
steps:
  - >-
    Take the `ort-wasm*` files and the script from exactly one version of `onnxruntime-web`, and clear the browser's
    cache.
  - Exclude `onnxruntime-web` from transpiling and minifying, or load it with a `<script>` tag.
sources:
  - https://github.com/microsoft/onnxruntime/issues/21318
  - https://github.com/microsoft/onnxruntime/issues/18938
  - https://onnxruntime.ai/docs/tutorials/web/deploy.html
examples:
  - |
    Error: no available backend found. ERR: [wasm] RuntimeError: Aborted(LinkError: WebAssembly.instantiate(): Import #37 module="a" function="L": function import requires a callable)
