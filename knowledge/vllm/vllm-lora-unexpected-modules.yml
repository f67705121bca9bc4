id: vllm-lora-unexpected-modules
title: the adapter changes modules that vLLM cannot adapt in this model
runtime: vllm
certainty: confirmed
match:
  - message: [expected target modules in, but received]
  - message: {regex: '\S+ is unsupported LoRA weight'}
  - message: vLLM only supports modules_to_save being None
cause: >-
  vLLM applies LoRA to a fixed set of layers in each model. The adapter also holds weights for other
  layers, or whole modules saved with `modules_to_save`.
steps:
  - Merge the adapter into the model that it was trained on (`merge_and_unload()` in PEFT), and serve the result.
  - Train the adapter on the supported modules only.
sources:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/lora/lora_model.py
  - https://github.com/vllm-project/vllm/blob/v0.9.2/vllm/lora/peft_helper.py
examples:
  - |
    ValueError: While loading /models/adapter, expected target modules in ['q_proj', 'v_proj'] but received ['visual.merger.mlp.0'].
counterexamples:
  - |
    ValueError: LoRA rank 64 is greater than max_lora_rank 16.
