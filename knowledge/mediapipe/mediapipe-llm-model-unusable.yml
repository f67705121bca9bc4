id: mediapipe-llm-model-unusable
title: the LLM engine could not load this model file
runtime: mediapipe
certainty: symptom
match:
  - message: {regex: 'Failed to (initialize|create) (engine|session): |Failed to get LLM params|LLM model file is null'}
    facts: {runtime: mediapipe}
unless:
  - message: litert_lm
cause: >-
  The engine needs a file that the app may read, converted for the chosen backend and for this release. An AAR built
  from the open source has fewer backends than the published one.
steps:
  - do: >-
      Use the newest published `tasks-genai`, with a complete model file in the app's own storage that was converted for
      the chosen backend.
    look_further: true
workaround_confirmed: false
sources:
  - https://github.com/google-ai-edge/mediapipe/issues/6001
  - https://github.com/google-ai-edge/mediapipe/issues/5825
  - https://github.com/google-ai-edge/mediapipe/issues/5600
examples:
  - |
    com.google.mediapipe.framework.MediaPipeException: internal: Failed to initialize engine: %sFailed to create engine: INTERNAL: RET_CHECK failure (llm_engine.cc:1723) model_data
