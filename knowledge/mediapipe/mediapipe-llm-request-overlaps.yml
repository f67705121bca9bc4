id: mediapipe-llm-request-overlaps
title: a new request was sent while the model was still loading or answering
runtime: mediapipe
certainty: confirmed
match:
  - message: {regex: 'Previous invocation (or loading )?(is )?still (processing|ongoing)|Cannot process because LLM inference engine is currently loading'}
cause: An engine serves one call at a time, across all of its sessions, and counting tokens or closing is a call too.
steps:
  - >-
    Queue every call to the engine, `sizeInTokens` and `close` included, until the last response's callback has reported
    `done`.
sources:
  - https://github.com/google-ai-edge/mediapipe/blob/master/mediapipe/tasks/java/com/google/mediapipe/tasks/genai/llminference/LlmInferenceSession.java
  - https://github.com/google-ai-edge/mediapipe/blob/master/mediapipe/web/graph_runner/graph_runner_llm_inference_lib.ts
examples:
  - |
    java.lang.IllegalStateException: Previous invocation still processing. Wait for done=true.
