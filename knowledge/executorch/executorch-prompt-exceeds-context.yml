id: executorch-prompt-exceeds-context
title: the prompt is longer than the context that the model was exported with
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'Max seq length exceeded - please increase max seq len|Prompt exceeds KV cache capacity'}
  - message: {regex: 'num_prompt_tokens \d+ >= max_(seq|context)_len'}
cause: >-
  The KV cache gets its size at export, and the default is only 128 tokens. Earlier turns of a
  conversation count too.
steps:
  - Export again with larger `max_seq_length` and `max_context_length`; the default is only 128 tokens.
  - Reset the runner between conversations, since earlier turns count too.
sources:
  - https://github.com/pytorch/executorch/blob/main/extension/llm/runner/text_llm_runner.cpp
  - https://github.com/pytorch/executorch/blob/main/extension/llm/export/config/llm_config.py
examples:
  - |
    E 00:00:02.410300 executorch:text_llm_runner.cpp:166] num_prompt_tokens 310 >= max_context_len 128, Prompt exceeds KV cache capacity - please reduce prompt size or increase max_context_len in your export script
counterexamples:
  - |
    ValueError: The decoder prompt (length 5000) is longer than the maximum model length of 4096.
