id: litert-lm-engine-not-created
title: the language model could not be compiled for the chosen backend
runtime: litert
certainty: symptom
match:
  - message: {regex: 'Failed to create (LiteRT-LM )?engine.*litert_(lm|compiled_model)'}
  - message: {regex: 'llm_litert_(npu_)?compiled_model_executor\.cc'}
unless:
  # The executor's file is named by errors during generation too, when the model has long been compiled.
  - message: {regex: 'Failed to invoke the compiled model|nativeSendMessage|Failed to (run (prefill|decode)|generate content)|Stream error'}
cause: >-
  The error holds only source locations. Reports trace it to GPU and NPU drivers that cannot take the model, and to a
  model file without code for that backend.
steps:
  - do: Switch the model's accelerator to the CPU.
    unless: {mentions: {regex: '(?i)\bcpu\b'}}
  - do: Post the native log from just before the error, which has the reason.
    unless: {facts: {pasted: logcat}}
    look_further: true
workaround_confirmed: false
sources:
  - https://github.com/google-ai-edge/gallery/issues/557
  - https://github.com/google-ai-edge/LiteRT/issues/6743
  - https://github.com/google-ai-edge/LiteRT-LM/issues/2322
examples:
  - |
    com.google.ai.edge.litertlm.LiteRtLmJniException: Failed to create engine: INTERNAL: ERROR: [runtime/executor/llm_litert_compiled_model_executor.cc:1925]
counterexamples:
  - |
    com.google.ai.edge.litertlm.LiteRtLmJniException: Failed to call nativeSendMessage: INTERNAL: ERROR: [runtime/executor/llm_litert_compiled_model_executor.cc:780] Failed to invoke the compiled model
