id: sglang-prompt-too-long
title: the request is longer than the SGLang server accepts
runtime: sglang
certainty: confirmed
match:
  - message: "is longer than the model's context length"
  - message: "Requested token count exceeds the model's maximum context length"
  - message: {regex: 'Input length \(\d+ tokens\) exceeds the maximum allowed length'}
cause: >-
  The prompt plus the requested output must fit in the context length, and the prompt must also fit in the KV cache,
  which can be the smaller of the two. `--allow-auto-truncate` cuts long prompts without telling the client.
steps:
  - do: >-
      Raise `--mem-fraction-static`: this limit can be what fits in the KV cache (`max_total_num_tokens` in the start-up
      log), not the context length.
    when: {message: maximum allowed length}
    unless: {settings: {--mem-fraction-static: '>=0.95'}}
  - Shorten the prompt, lower `max_tokens`, or raise `--context-length` as far as the model allows.
sources:
  - https://github.com/sgl-project/sglang/blob/v0.4.9/python/sglang/srt/managers/tokenizer_manager.py
  - https://github.com/sgl-project/sglang/blob/v0.4.9/python/sglang/srt/managers/utils.py
  - https://github.com/sgl-project/sglang/issues/4048
examples:
  - |
    ValueError: The input (9120 tokens) is longer than the model's context length (8192 tokens).
counterexamples:
  - |
    ValueError: User-specified context_length (65536) is greater than the derived context_length (32768).
