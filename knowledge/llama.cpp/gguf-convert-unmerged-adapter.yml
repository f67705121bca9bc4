id: gguf-convert-unmerged-adapter
title: the checkpoint still holds the separate tensors of a LoRA adapter
runtime: llama.cpp
certainty: suspected
match:
  - message: {regex: '(Can not map tensor|^Unexpected tensor name:) \S*\.(lora_[AB]|base_layer)\.'}
unless:
  - context: {regex: 'lora.to.gguf'}
cause: >-
  `lora_A`, `lora_B` and `base_layer` are names that PEFT gives to the parts of an adapted layer.
  The model was saved with them in place, and GGUF has one tensor for the layer.
steps:
  - Load the base model in 16 bits, apply the adapter, save what PEFT's `merge_and_unload()` returns, and convert that.
  - >-
    Convert the adapter alone with `convert_lora_to_gguf.py`. For someone else's checkpoint, ask for the adapter or a
    merged model.
sources:
  - https://github.com/ggml-org/llama.cpp/issues/3640
  - https://github.com/ggml-org/llama.cpp/issues/7299
examples:
  - |
    ValueError: Can not map tensor 'model.layers.0.self_attn.v_proj.lora_A.default.weight'
counterexamples:
  - |
    ValueError: Can not map tensor 'model.layers.0.mlp.router.gate.weight'
  - |
    Traceback (most recent call last):
      File "/home/user/llama.cpp/convert_lora_to_gguf.py", line 380, in modify_tensors
    ValueError: Can not map tensor 'lm_head.base_layer.weight'
