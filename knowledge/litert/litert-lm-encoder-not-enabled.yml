id: litert-lm-encoder-not-enabled
title: the message has an image or audio, but the engine was created without that encoder
runtime: litert
certainty: suspected
match:
  - message: {regex: '(Vision|Audio) executor should not be null'}
cause: >-
  Encoders are loaded only when the engine's configuration names a backend for them. Enabling the input on a chat or
  session later does not load them.
steps:
  - do: Set `visionBackend` in the `EngineConfig`, such as `Backend.CPU()`, and create the engine again.
    when: {message: {regex: 'Vision executor'}}
    unless: {facts: {language: dart}}
  - do: Set `audioBackend` in the `EngineConfig` to `Backend.CPU()`, and create the engine again.
    when: {message: {regex: 'Audio executor'}}
    unless: {facts: {language: dart}}
  - do: Pass `supportImage` or `supportAudio` to `getActiveModel` too, not only to the chat.
    when: {facts: {language: dart}}
sources:
  - https://github.com/google-ai-edge/LiteRT-LM/blob/main/runtime/framework/resource_management/resource_manager.cc
  - https://github.com/DenisovAV/flutter_gemma/pull/429
examples:
  - |
    com.google.ai.edge.litertlm.LiteRtLmJniException: Failed to call nativeSendMessage: INVALID_ARGUMENT: Vision executor should not be null, please TryLoadingVisionExecutor() first.
counterexamples:
  - |
    java.lang.IllegalArgumentException: executor should not be null
