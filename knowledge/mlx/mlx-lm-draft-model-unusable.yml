id: mlx-lm-draft-model-unusable
title: speculative decoding does not work with this pair of models
runtime: mlx
certainty: confirmed
match:
  - message: {regex: 'Speculative decoding requires a trimmable prompt cache|Draft model tokenizer does not match model tokenizer'}
cause: >-
  Rejected draft tokens have to be removed from the cache, which the state of a Mamba or linear-attention layer does
  not allow, nor a sliding-window cache that is full. Both models also need one vocabulary.
steps:
  - do: Choose a draft model of the same family, with the same vocabulary size.
    when: {message: 'tokenizer'}
  - do: Run without `--draft-model`; models with recurrent layers, such as Qwen3.5, cannot take tokens back.
    unless: {message: {regex: 'tokenizer|\{.RotatingKVCache.\}'}}
  - do: Start from a fresh prompt cache, or run without the draft model; a full sliding window cannot take tokens back.
    when: {message: {regex: '\{.RotatingKVCache.\}'}}
sources:
  - https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/generate.py
  - https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/models/cache.py
examples:
  - |
    ValueError: Speculative decoding requires a trimmable prompt cache (got {'ArraysCache'}).
