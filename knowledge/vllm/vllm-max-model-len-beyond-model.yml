id: vllm-max-model-len-beyond-model
title: the requested context length is beyond what the model's config allows
runtime: vllm
certainty: confirmed
match:
  - message: is greater than the derived max_model_len
cause: >-
  vLLM derives the limit from the model's `config.json` and refuses more, because positions beyond it give NaNs or
  out-of-bounds reads. A family's long-context edition is often a separate checkpoint, and a large `rope_theta` alone
  does not raise the limit.
steps:
  - >-
    Lower `--max-model-len` to the derived value, or pass the model card's RoPE scaling settings with `--hf-overrides`.
    `VLLM_ALLOW_LONG_MAX_MODEL_LEN=1` only switches the check off.
sources:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/config/model.py
  - https://github.com/01-ai/Yi/issues/276
  - https://github.com/vllm-project/vllm/issues/2565
  - https://github.com/vllm-project/vllm/issues/20461
examples:
  - |
    ValueError: User-specified max_model_len (65536) is greater than the derived max_model_len (max_position_embeddings=32768 or model_max_length=None in model's config.json).
  - |
    pydantic_core._pydantic_core.ValidationError: 1 validation error for ModelConfig
      Value error, User-specified max_model_len (65536) is greater than the derived max_model_len (max_position_embeddings=32768 or model_max_length=None in model's config.json).
counterexamples:
  - |
    ValueError: To serve at least one request with the model's max seq len (65536), (8.00 GiB KV cache is needed, which is larger than the available KV cache memory (3.10 GiB).
