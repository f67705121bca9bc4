id: mediapipe-llm-context-full
title: the session's earlier turns and this prompt together exceed `maxTokens`
runtime: mediapipe
certainty: confirmed
match:
  - message: {regex: 'input_size\(\d+\) was not less than maxTokens'}
cause: >-
  `maxTokens` is the length of the KV cache, which holds every prompt, image and reply of a session. `current_step` is
  how much of it is already used.
steps:
  - do: Start a new session with a shortened history; `current_step` counts the tokens that earlier turns have used.
    when: {message: {regex: 'current_step\([1-9]\d\d'}}
  - >-
    Raise `maxTokens` when the engine is created, up to the cache length that the model was converted for (`ekv` in many
    file names).
outranks: [mediapipe-llm-model-unusable]
sources:
  - https://github.com/google-ai-edge/mediapipe/blob/master/mediapipe/tasks/java/com/google/mediapipe/tasks/genai/llminference/LlmInference.java
  - https://github.com/DenisovAV/flutter_gemma/issues/62
examples:
  - |
    java.lang.IllegalStateException: OUT_OF_RANGE: Input is too long for the model to process: current_step(400) + input_size(150) was not less than maxTokens(512).
counterexamples:
  - |
    ValueError: Input is too long for the model to process
