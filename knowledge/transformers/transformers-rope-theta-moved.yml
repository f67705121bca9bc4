id: transformers-rope-theta-moved
title: Transformers 5 moved `rope_theta` into `rope_parameters`
runtime: transformers
certainty: confirmed
match:
  - type: AttributeError
    message: {regex: '''(Llama|Mistral|Mixtral|Phi3?|Qwen[23](Moe)?)Config'' object has no attribute ''rope_theta'''}
    versions: {transformers: '>=5'}
cause: >-
  Since Transformers 5.0, a config keeps its rotary embedding settings in one dictionary. The code in the traceback
  still reads the attribute of version 4.
steps:
  - Upgrade the package that reads `rope_theta` to a release made for Transformers 5, or install `transformers<5`.
  - In your own code, read `config.rope_parameters["rope_theta"]`.
sources:
  - https://github.com/vllm-project/vllm/pull/28542
  - https://github.com/deepspeedai/DeepSpeed/pull/8345
  - https://github.com/sgl-project/sglang/pull/14745
examples:
  - |
    transformers==5.1.0
    AttributeError: 'LlamaConfig' object has no attribute 'rope_theta'
counterexamples:
  - |
    transformers==4.31.0
    AttributeError: 'LlamaConfig' object has no attribute 'rope_theta'
  - |
    sentence-transformers==5.1.0
    AttributeError: 'LlamaConfig' object has no attribute 'rope_theta'
