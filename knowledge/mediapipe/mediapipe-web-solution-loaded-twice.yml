id: mediapipe-web-solution-loaded-twice
title: a legacy web solution was initialised while another was still loading
runtime: mediapipe
certainty: suspected
match:
  - message: Module.arguments has been replaced with plain arguments_
    mentions: {regex: '(?i)mediapipe|_solution_'}
  - message: {regex: 'Cannot read propert.*_solution_packed_assets\.data'}
cause: >-
  The legacy packages load their WebAssembly through one global object. Two solutions at once, React's strict mode, or a
  second `send` before the first has finished overwrite it.
steps:
  - Create each solution once, and await its `initialize()` and every `send()` before starting another.
  - Move to `@mediapipe/tasks-vision`, which replaces these packages.
sources:
  - https://github.com/google-ai-edge/mediapipe/issues/3807
  - https://github.com/google-ai-edge/mediapipe/issues/1412
  - https://github.com/google-ai-edge/mediapipe/issues/2963
examples:
  - |
    Uncaught (in promise) RuntimeError: Aborted(Module.arguments has been replaced with plain arguments_ (the initial value can be provided on Module, but after startup the value is only looked for on a local variable of that name))
        at abort (hands_solution_simd_wasm_bin.js:9:17640)
