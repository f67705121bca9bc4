id: gguf-convert-bitsandbytes-checkpoint
title: the checkpoint was saved with bitsandbytes quantisation
runtime: llama.cpp
certainty: suspected
match:
  - message: {regex: '(Can not map tensor|^Unexpected tensor name:) \S*\.(absmax|SCB|quant_map|quant_state|nested_absmax)\b'}
cause: >-
  `absmax` and `SCB` are the scales of 4-bit and 8-bit bitsandbytes weights, which the script does
  not read. They stay in a model whose adapter was merged into a quantised base.
steps:
  - >-
    Load the base model in 16 bits, without a `BitsAndBytesConfig`, merge any adapter, save to an empty folder, and
    convert that. `llama-quantize` shrinks it afterwards.
sources:
  - https://github.com/ggml-org/llama.cpp/issues/12494
  - https://github.com/ggml-org/llama.cpp/issues/12923
  - https://github.com/ggml-org/llama.cpp/pull/5647
examples:
  - |
    ValueError: Can not map tensor 'model.layers.0.mlp.up_proj.weight.absmax'
  - |
    ValueError: Can not map tensor 'model.layers.0.mlp.up_proj.SCB'
counterexamples:
  - |
    ValueError: Can not map tensor 'model.layers.0.mlp.router.gate.weight'
