id: onnxruntime-web-wasm-not-served
title: the runtime's WebAssembly files are not at the address that it requests
runtime: onnxruntime
certainty: confirmed
match:
  - context: {regex: 'no available backend found|ort-wasm'}
    message: {regex: 'both async and sync fetching of the wasm failed|(Failed to fetch|error loading) dynamically imported module|Importing a module script failed|Failed to resolve module specifier|Cannot find module|failed to load wasm binary|Incorrect response MIME type'}
  - context: no available backend found
    message: {regex: 'Failed to fetch|ENOENT'}
  - message: {regex: 'both async and sync fetching of the wasm failed'}
    facts: {runtime: onnxruntime}
unless:
  - context: expected magic word
cause: >-
  Bundlers take only the script. The `.wasm` file is fetched at run time from an address that bundling changes. Since
  1.19 so is an `.mjs` beside it, unless a `.bundle.` build uses its own copy.
steps:
  - do: Add `onnxruntime-web` to Vite's `optimizeDeps.exclude`, so that the script stays beside its files.
    when: {context: .vite/deps}
  - >-
    Serve the `ort-wasm*` files from `onnxruntime-web/dist`, of the script's own version, and set
    `ort.env.wasm.wasmPaths` to that folder's absolute URL.
sources:
  - https://onnxruntime.ai/docs/tutorials/web/deploy.html
  - https://github.com/microsoft/onnxruntime/issues/18316
  - https://github.com/microsoft/onnxruntime/issues/19829
examples:
  - |
    Error: no available backend found. ERR: [wasm] TypeError: Failed to fetch dynamically imported module: http://localhost:5173/ort-wasm-simd-threaded.jsep.mjs, [cpu] Error: previous call to 'initWasm()' failed.
counterexamples:
  - |
    TypeError: Failed to fetch dynamically imported module: http://localhost:5173/src/Page.vue
