id: litert-lm-context-full
title: the prompt does not fit the engine's context, which also holds the template and the reply
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'Input token ids are too long\. Exceeding the maximum number of tokens'}
cause: The limit is the size of the KV cache, fixed when the engine is created. It is not a limit on the reply's length.
steps:
  - >-
    Create the engine with a larger `maxNumTokens`, up to the length that the model was converted for (`ekv` in many
    file names).
  - Shorten the system prompt, the tool descriptions or the history that is sent with the message.
sources:
  - https://github.com/google-ai-edge/LiteRT-LM/blob/main/runtime/core/tasks.cc
  - https://github.com/DenisovAV/flutter_gemma/pull/330
examples:
  - |
    com.google.ai.edge.litertlm.LiteRtLmJniException: INVALID_ARGUMENT: Input token ids are too long. Exceeding the maximum number of tokens allowed: 2300 >= 2048
counterexamples:
  - |
    ValueError: The input token count (9000) exceeds the maximum number of tokens allowed (8192).
