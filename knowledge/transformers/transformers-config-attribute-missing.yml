id: transformers-config-attribute-missing
title: the model's config lacks a field that the loading code expects
runtime: transformers
certainty: symptom
match:
  - type: AttributeError
    message: {regex: '''\w+Config'' object has no attribute ''(vocab_size|hidden_size|num_\w*(heads|layers|experts)|intermediate_size|max_position_embeddings|head_dim|rope_\w+|sliding_window\w*|text_config|vision_config|spatial_merge_size|image_token_\w+|tie_word_embeddings|layer_types)'''}
unless:
  - message: {regex: '''(Model|Vllm|Cache|Scheduler|Parallel|Speculative|LoRA|Lora)Config'' object'}
cause: >-
  The config class comes from Transformers or the model's repository, and the code reading it expects another layout.
  The model may be newer than the server, Transformers may have moved the field, or `model_type` and `architectures` in
  `config.json` may disagree. Adding the field to `config.json` is unlikely to be enough. With a supported model and the
  pinned `transformers`, it is probably a bug in the code that reads the field.
steps:
  - do: >-
      Upgrade vLLM: this release has no implementation of its own for the model, and its general Transformers fallback
      cannot read this config.
    when: {frames: vllm/model_executor/models/transformers.py}
  - do: Use a release that lists this model as supported, with the `transformers` version that it pins.
    unless: {frames: vllm/model_executor/models/transformers.py}
  - do: >-
      Check that the config class in the message is this model's: `model_type` in `config.json` may be wrong.
    look_further: true
sources:
  - https://github.com/vllm-project/vllm/issues/14687
  - https://github.com/sgl-project/sglang/issues/4862
  - https://github.com/vllm-project/vllm/issues/2016
  - https://github.com/vllm-project/vllm/issues/17565
examples:
  - |
    AttributeError: 'NovaConfig' object has no attribute 'num_attention_heads'
counterexamples:
  - |
    AttributeError: 'SchedulerConfig' object has no attribute 'policy'
