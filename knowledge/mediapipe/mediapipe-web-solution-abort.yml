id: mediapipe-web-solution-abort
title: a legacy web solution aborted, often because its files are of different versions
runtime: mediapipe
certainty: symptom
match:
  - message: {regex: 'abort\(|Aborted\(|memory access out of bounds|No EM_ASM constant found|LinkError'}
    mentions: {regex: '_solution_(simd_)?wasm_bin'}
cause: >-
  The script fetches its WebAssembly and models from `locateFile`. An unpinned CDN address, or the browser's cache, can
  mix two releases. These packages are no longer maintained.
steps:
  - Put the installed package's exact version into the `locateFile` address, and clear the browser's cache.
  - Move to `@mediapipe/tasks-vision`, which replaces these packages.
workaround_confirmed: false
sources:
  - https://github.com/google-ai-edge/mediapipe/issues/1823
  - https://github.com/google-ai-edge/mediapipe/issues/1987
  - https://github.com/google-ai-edge/mediapipe/issues/2704
examples:
  - |
    Uncaught (in promise) RuntimeError: abort(No EM_ASM constant found at address 552800) at Error
        at abort (pose_solution_wasm_bin.js:9:37792)
