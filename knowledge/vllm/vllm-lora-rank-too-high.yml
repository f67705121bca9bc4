id: vllm-lora-rank-too-high
title: the adapter's rank is above the server's limit
runtime: vllm
certainty: confirmed
match:
  - message: is greater than max_lora_rank
cause: >-
  vLLM allocates its adapter slots at start-up for ranks up to `max_lora_rank`, 16 by default.
steps:
  - Start with a `--max-lora-rank` at least as high as `r` in the adapter's `adapter_config.json`.
sources:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/lora/peft_helper.py
examples:
  - |
    ValueError: LoRA rank 64 is greater than max_lora_rank 16.
counterexamples:
  - |
    ValueError: NovaForCausalLM does not support LoRA yet.
