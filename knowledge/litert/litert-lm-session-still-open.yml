id: litert-lm-session-still-open
title: the engine's previous conversation has not been released yet
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'A session already exists\. Only one session is supported'}
cause: >-
  Before 0.13.0, an engine has one slot, freed only when the native session is destroyed. Dropping a reference does not
  do that at once, and a session cancelled during generation has been reported to hold the slot for minutes.
steps:
  - do: >-
      Release every reference to the old `Conversation`, including those that tasks captured, before creating the next;
      Swift frees the session in `deinit`.
    when: {facts: {language: swift}}
  - do: Close the old conversation and create the new one under one lock, shared by all the code that uses this engine.
    unless: {facts: {language: swift}}
  - do: >-
      Create a new engine after cancelling a generation, since the cancelled session can keep its slot for ten minutes.
    when: {mentions: {regex: '(?i)cancel'}}
fixed_in: {litert-lm: 0.13.0}
sources:
  - https://github.com/google-ai-edge/LiteRT-LM/commit/b2581150b6342979bf11a49181b342bf0318aae5
  - https://github.com/google-ai-edge/LiteRT-LM/issues/2422
  - https://github.com/google-ai-edge/LiteRT-LM/pull/3307
  - https://github.com/agents-io/PokeClaw/pull/71
examples:
  - |
    com.google.ai.edge.litertlm.LiteRtLmJniException: Failed to create conversation: FAILED_PRECONDITION: A session already exists. Only one session is supported at a time.
counterexamples:
  - |
    RuntimeError: A session already exists for this user
