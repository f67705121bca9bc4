id: vllm-prompt-too-long
title: the request is longer than the server's context length
runtime: vllm
certainty: confirmed
match:
  - message: {regex: 'is longer than the maximum model length of \d+'}
  - message: {regex: 'Prompt length of \d+ is longer than'}
  - message: {regex: 'maximum context length is \d+ tokens\. However'}
    context: {regex: '(?i)vllm|[''\"]object[''\"]: [''\"]error'}
cause: >-
  The prompt, after the chat template and any image tokens are added, plus the requested output must
  fit in `max_model_len`.
steps:
  - Shorten the prompt or lower `max_tokens`, or raise `--max-model-len` as far as the model and the memory allow.
sources:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/v1/engine/input_processor.py
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/renderers/params.py
examples:
  - |
    ValueError: The decoder prompt (length 9120) is longer than the maximum model length of 8192.
counterexamples:
  - |
    ValueError: User-specified max_model_len (65536) is greater than the derived max_model_len (max_position_embeddings=32768 or model_max_length=None in model's config.json).
  - |
    ValueError: To serve at least one request with the model's max seq len (65536), (8.00 GiB KV cache is needed, which is larger than the available KV cache memory (3.10 GiB).
