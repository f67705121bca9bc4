id: litert-lm-vision-signatures
title: the model's vision encoder is newer than this LiteRT-LM
runtime: litert
certainty: suspected
match:
  - message: {regex: 'Vision Encoder model must have exactly one signature'}
cause: >-
  Gemma 4's files were published again in May 2026 with several vision signatures, under the same names. Earlier
  runtimes take one.
steps:
  - Use LiteRT-LM 0.11.0 or later, or an app or plugin built on it.
  - Download a revision of the model from before May 2026.
sources:
  - https://github.com/fikrikarim/parlor/pull/19
  - https://github.com/DenisovAV/flutter_gemma/issues/273
examples:
  - |
    com.google.ai.edge.litertlm.LiteRtLmJniException: Failed to create engine: INVALID_ARGUMENT: The Vision Encoder model must have exactly one signature but got 3
counterexamples:
  - |
    com.google.ai.edge.litertlm.LiteRtLmJniException: Failed to create engine: INVALID_ARGUMENT: The Embedding model must have exactly one signature but got 2
