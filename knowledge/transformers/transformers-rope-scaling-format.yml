id: transformers-rope-scaling-format
title: the model's RoPE settings are in a newer format than this code reads
runtime: transformers
certainty: confirmed
match:
  - message: [{regex: 'rope_scaling`? must be a dictionary with (with )?two fields'}, rope_type]
  - type: KeyError
    message: {regex: '^''type''$'}
    frames: [{regex: '_get_and_verify_max_len|get_rope'}]
cause: >-
  Llama 3.1 and later models describe RoPE scaling with `rope_type` and further fields, where older code accepts only
  `type` and `factor`. With `rope_scaling` cut down to two fields, the model loads, but with the wrong position
  encoding.
steps:
  - do: >-
      Upgrade vLLM to 0.5.3.post1 or later, and `transformers` to 4.43.1 or later. Do not edit `rope_scaling` in
      `config.json`.
    when: {facts: {runtime: vllm}}
    unless: {versions: {vllm: '>=0.5.4'}}
  - do: Upgrade `transformers` to 4.43.1 or later. Do not edit `rope_scaling` in `config.json`.
    unless:
      - versions: {transformers: '>=4.43.1'}
      - facts: {runtime: vllm}
  - do: Upgrade the package that reads `rope_scaling`.
    look_further: true
sources:
  - https://github.com/meta-llama/llama3/issues/299
  - https://github.com/vllm-project/vllm/issues/6692
examples:
  - |
    ValueError: `rope_scaling` must be a dictionary with two fields, `type` and `factor`, got {'factor': 32.0, 'rope_type': 'llama3'}
counterexamples:
  - |
    ValueError: `rope_scaling`'s factor field must be a float > 1, got 0.5
