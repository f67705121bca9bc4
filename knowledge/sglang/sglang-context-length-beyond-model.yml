id: sglang-context-length-beyond-model
title: the requested context length is beyond what the model's config allows
runtime: sglang
certainty: confirmed
match:
  - message: is greater than the derived context_length
cause: >-
  SGLang derives the limit from the model's `config.json`, and from the draft model's in speculative
  decoding, and refuses more because it may give wrong output or CUDA errors.
steps:
  - >-
    Lower `--context-length` to the derived value, or pass the model card's RoPE scaling settings with
    `--json-model-override-args`. `SGLANG_ALLOW_OVERWRITE_LONGER_CONTEXT_LEN=1` only switches the check off.
sources:
  - https://github.com/sgl-project/sglang/blob/v1.0.1/python/sglang/srt/configs/model_config.py
examples:
  - |
    ValueError: User-specified context_length (65536) is greater than the derived context_length (32768).
counterexamples:
  - |
    ValueError: User-specified max_model_len (65536) is greater than the derived max_model_len (max_position_embeddings=32768 or model_max_length=None in model's config.json).
