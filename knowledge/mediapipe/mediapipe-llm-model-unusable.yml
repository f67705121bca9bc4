id: mediapipe-llm-model-unusable
title: the LLM engine could not load this model file
runtime: mediapipe
certainty: symptom
match:
  - message: {regex: 'Failed to (initialize|create) (engine|session): |Failed to get LLM params|LLM model file is null'}
    facts: {runtime: mediapipe}
  - message: {regex: 'Calculator::Open\(\) for node \W{1,2}odml\.infra\.LiteRTResourceCalculator|LLM model file is null'}
unless:
  - message: litert_lm
cause: >-
  The engine needs a file that the app may read, converted for the chosen backend and for this release. An AAR built
  from the open source has fewer backends than the published one.
steps:
  - do: >-
      Pass the model as one `.task`, `.litertlm` or `.bin` file; this path names a folder, such as an unpacked
      download.
    when: {message: load from directory}
  - do: Update `tasks-genai`, or the plugin that brings it; the model's signatures may be newer than this release.
    when: {message: Unsupported model signature}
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
    java.lang.IllegalStateException: Calculator::Open() for node "odml.infra.LiteRTResourceCalculator" failed: Unsupported model signature.
  - |
    com.google.mediapipe.framework.MediaPipeException: internal: Failed to initialize engine: %sFailed to create engine: INTERNAL: RET_CHECK failure (llm_engine.cc:1723) model_data
