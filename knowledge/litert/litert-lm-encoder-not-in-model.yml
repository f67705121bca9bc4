id: litert-lm-encoder-not-in-model
title: the engine is set up for images or audio, but this model file has no encoder for them
runtime: litert
certainty: confirmed
match:
  - message: {regex: '(?i)TF_LITE_(VISION|AUDIO)_(ENCODER|ADAPTER)(_HW)? not found in the model'}
cause: >-
  Naming a vision or audio backend makes the engine load that encoder, even for a text prompt. Text-only models, and
  some variants and fine-tunes of multimodal ones, have none.
steps:
  - do: >-
      Leave `visionBackend` unset for this model, or switch off image input in the app; images need a multimodal
      `.litertlm` file.
    when: {message: {regex: '(?i)VISION'}}
  - do: >-
      Leave `audioBackend` unset for this model, or switch off audio input in the app; audio needs a multimodal
      `.litertlm` file.
    when: {message: {regex: '(?i)AUDIO'}}
sources:
  - https://github.com/google-ai-edge/LiteRT-LM/blob/main/runtime/components/model_resources_litert_lm.cc
  - https://github.com/hung-yueh/react-native-litert-lm/pull/4
examples:
  - |
    com.google.ai.edge.litertlm.LiteRtLmJniException: Failed to create engine: NOT_FOUND: TF_LITE_VISION_ENCODER not found in the model.
counterexamples:
  - |
    com.google.ai.edge.litertlm.LiteRtLmJniException: Failed to create engine: NOT_FOUND: TF_LITE_PREFILL_DECODE not found in the model.
  - |
    RuntimeError: TF_LITE_VISION_ENCODER not found for backend constraints. Skipping.
