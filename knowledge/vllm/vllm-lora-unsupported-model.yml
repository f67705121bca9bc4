id: vllm-lora-unsupported-model
title: this release cannot apply LoRA adapters to this model
runtime: vllm
certainty: confirmed
match:
  - message: {regex: '\w+ does not support LoRA( yet|, but LoRA is enabled)'}
cause: >-
  LoRA support is added to each model implementation separately, and this one does not have it in
  the installed release.
steps:
  - Merge the adapter into the base model (`merge_and_unload()` in PEFT), and serve the result without `--enable-lora`.
  - Upgrade, where the list of supported models now marks this one for LoRA.
sources:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/v1/worker/lora_model_runner_mixin.py
  - https://github.com/vllm-project/vllm/issues/11431
  - https://github.com/vllm-project/vllm/issues/9495
examples:
  - |
    ValueError: NovaForCausalLM does not support LoRA yet.
counterexamples:
  - |
    ValueError: LoRA rank 64 is greater than max_lora_rank 16.
