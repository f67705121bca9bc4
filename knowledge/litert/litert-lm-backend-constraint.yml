id: litert-lm-backend-constraint
title: this part of the model was packaged for another backend, and the engine does not fall back
runtime: litert
certainty: confirmed
match:
  - message: {regex: '(Main|Vision|Audio) backend constraint mismatch'}
cause: >-
  Each section of a `.litertlm` file can list the backends that may run it. The list belongs to the file, so the device
  makes no difference.
steps:
  - do: Set only `audioBackend` to the backend that the error lists; the language model can stay on its own.
    when: {message: {regex: 'Audio backend constraint'}}
  - do: Set only `visionBackend` to the backend that the error lists; the language model can stay on its own.
    when: {message: {regex: 'Vision backend constraint'}}
  - do: Download the model's variant for your backend, or choose the listed one; the limit is stored in this file.
    when: {message: {regex: 'Main backend constraint'}}
sources:
  - https://github.com/google-ai-edge/LiteRT-LM/blob/main/runtime/engine/engine_settings.cc
  - https://github.com/DenisovAV/flutter_gemma/pull/429
  - https://github.com/DenisovAV/flutter_gemma/pull/413
examples:
  - |
    com.google.ai.edge.litertlm.LiteRtLmJniException: Failed to create engine: INVALID_ARGUMENT: Audio backend constraint mismatch. Model requires one of [cpu] but Audio backend is GPU
counterexamples:
  - |
    ValueError: version constraint mismatch. Model requires one of [2, 3]
