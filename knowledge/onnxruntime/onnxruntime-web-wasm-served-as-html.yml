id: onnxruntime-web-wasm-served-as-html
title: the server answered the request for the runtime's `.wasm` file with HTML
runtime: onnxruntime
certainty: suspected
match:
  # The bytes found spell "<!DO", "<!do" or "<htm".
  - message: {regex: 'expected magic word 00 61 73 6d, found 3c (21 44 4f|21 64 6f|68 74 6d)'}
    mentions: {regex: '(?i)no available backend found|onnx|ort-wasm'}
  - message: {any: [no available backend found, both async and sync fetching of the wasm failed]}
    context: [no available backend found, {regex: 'expected magic word 00 61 73 6d, found 3c (21 44 4f|21 64 6f|68 74 6d)'}]
cause: The file was not deployed at the URL that the script asked for, so the server sent the app's fallback page.
steps:
  - >-
    Serve the `ort-wasm*` files from `onnxruntime-web/dist`, of the script's own version, and point
    `ort.env.wasm.wasmPaths` at that folder.
sources:
  - https://github.com/microsoft/onnxruntime/issues/20846
  - https://github.com/microsoft/onnxruntime/issues/19831
  - https://github.com/microsoft/onnxruntime/issues/11413
  - https://github.com/microsoft/onnxruntime/pull/8610
examples:
  - |
    Error: no available backend found. ERR: [wasm] RuntimeError: Aborted(CompileError: WebAssembly.instantiate(): expected magic word 00 61 73 6d, found 3c 21 44 4f @+0), [cpu] Error: previous call to 'initWasm()' failed.
counterexamples:
  - |
    Error: no available backend found. ERR: [wasm] RuntimeError: Aborted(LinkError: WebAssembly.instantiate(): Import #37 module="a" function="L": function import requires a callable)
  - |
    CompileError: WebAssembly.instantiate(): expected magic word 00 61 73 6d, found 3c 21 44 4f @+0
        at loadSqlite (sql-wasm.js:12:3)
