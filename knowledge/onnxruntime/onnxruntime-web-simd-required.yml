id: onnxruntime-web-simd-required
title: this browser has no WebAssembly SIMD, which current releases require
runtime: onnxruntime
certainty: confirmed
match:
  - message: WebAssembly SIMD is not supported in the current environment
unless:
  # The app asked for it, with `env.wasm.simd = "relaxed"`.
  - message: Relaxed WebAssembly SIMD
cause: The package no longer has a build without SIMD. Safari gained it in 16.4.
steps:
  - For such browsers, use `onnxruntime-web` 1.18, which still has a build without SIMD.
sources:
  - https://www.npmjs.com/package/onnxruntime-web
examples:
  - |
    Error: no available backend found. ERR: [wasm] Error: WebAssembly SIMD is not supported in the current environment.
counterexamples:
  - |
    Error: no available backend found. ERR: [wasm] Error: Relaxed WebAssembly SIMD is not supported in the current environment.
