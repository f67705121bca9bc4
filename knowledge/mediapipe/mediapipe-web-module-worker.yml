id: mediapipe-web-module-worker
title: MediaPipe's default loader does not work in a module worker
runtime: mediapipe
certainty: confirmed
match:
  - message: {regex: 'Module scripts don''t support importScripts|ModuleFactory not set|self\.import is not a function'}
    mentions: {regex: '(?i)mediapipe|FilesetResolver|vision_bundle|tasks-(vision|genai|text|audio)'}
cause: >-
  The WebAssembly loader is a classic script that sets a global. A worker of type `module` cannot load it, and an import
  does not set that global.
steps:
  - do: >-
      With 0.10.35 or later, ask for the module build: `FilesetResolver.forVisionTasks(path, true)`.
    when: {mentions: {regex: '(?i)worker'}}
  - do: >-
      Start the worker as a classic one, without `type: "module"`.
    when: {mentions: {regex: '(?i)worker'}}
  - do: Serve the package's whole `wasm` folder unchanged, and pass its URL to `FilesetResolver`.
    when: {message: ModuleFactory}
sources:
  - https://github.com/google-ai-edge/mediapipe-samples/issues/174
  - https://github.com/google-ai-edge/mediapipe/issues/5257
  - https://github.com/google-ai-edge/mediapipe/commit/2078d1d50
  - https://github.com/google-ai-edge/mediapipe/commit/d4e2ed3ab
examples:
  - |
    Uncaught (in promise) TypeError: Failed to execute 'importScripts' on 'WorkerGlobalScope': Module scripts don't support importScripts().
        at runScript (vision_bundle.mjs:1:4210)
