id: litert-lm-context-too-small
title: the token limit is smaller than the model's KV cache allows
runtime: litert
certainty: suspected
match:
  - message: {regex: '\(DYNAMIC_UPDATE_SLICE\) failed to prepare'}
    mentions: {regex: '(?i)litert.?lm'}
cause: >-
  The token limit sizes the KV cache; it is not the reply's length. With Gemma 4, limits of 512 and below failed on a
  device, and 1024 worked.
steps:
  - do: Set `maxTokens` (`maxNumTokens`) to 1024 or more; it is the whole context, not the reply's length.
    unless: [{settings: {maxTokens: '>=1024'}}, {settings: {maxNumTokens: '>=1024'}}]
sources:
  - https://github.com/DenisovAV/flutter_gemma/pull/330
  - https://github.com/DenisovAV/flutter_gemma/issues/318
examples:
  - |
    With example.litertlm and maxTokens: 200

    ERROR: Node number 812 (DYNAMIC_UPDATE_SLICE) failed to prepare.
counterexamples:
  - |
    RuntimeError: Node number 12 (DYNAMIC_UPDATE_SLICE) failed to prepare.
