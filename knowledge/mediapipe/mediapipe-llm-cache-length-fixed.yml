id: mediapipe-llm-cache-length-fixed
title: this model file was converted with a shorter context than `maxTokens` asks for
runtime: mediapipe
certainty: confirmed
match:
  - message: {regex: 'Max number of tokens is larger than the maximum cache size supported'}
cause: The cache's length is fixed at conversion, often far below what the original model supports.
steps:
  - >-
    Lower `maxTokens` to the size in the error, or download a conversion with a longer cache (`ekv4096` in the file's
    name).
sources:
  - https://github.com/DenisovAV/flutter_gemma/issues/62
examples:
  - |
    java.lang.IllegalStateException: Failed to initialize engine: Max number of tokens is larger than the maximum cache size supported: 8192 > 1280
counterexamples:
  - |
    ValueError: Max number of tokens must be positive
