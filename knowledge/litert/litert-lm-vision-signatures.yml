id: litert-lm-vision-signatures
title: the model's vision encoder is newer than this LiteRT-LM
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'Vision Encoder model must have exactly one signature'}
cause: >-
  Gemma 4's files were published again in May 2026 with several vision signatures, under the same names. Earlier
  runtimes take one.
steps:
  - Download a revision of the model from before May 2026.
fixed_in: {litert-lm: 0.11.0}
sources:
  - https://github.com/google-ai-edge/LiteRT-LM/commit/a1587f646421572a6e5421571ed692374f6ffc98
  - https://github.com/DenisovAV/flutter_gemma/issues/259
  - https://github.com/DenisovAV/flutter_gemma/issues/273
examples:
  - |
    com.google.ai.edge.litertlm.LiteRtLmJniException: Failed to create engine: INVALID_ARGUMENT: The Vision Encoder model must have exactly one signature but got 3
counterexamples:
  - |
    com.google.ai.edge.litertlm.LiteRtLmJniException: Failed to create engine: INVALID_ARGUMENT: The Embedding model must have exactly one signature but got 2
