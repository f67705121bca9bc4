id: vllm-quantization-unknown
title: the installed version does not know this quantisation method
runtime: vllm
certainty: confirmed
match:
  - message: ['Unknown quantization method:', Must be one of]
cause: >-
  The method comes from `--quantization` or from `quant_method` in the model's `config.json`.
  Checkpoints made for another runtime, such as MLX or ExLlama, name a method that is not
  implemented, or none.
steps:
  - Use a checkpoint quantised by one of the listed methods, or a later release that has added this one.
sources:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/config/model.py
  - https://github.com/vllm-project/vllm/issues/13283
examples:
  - |
    ValueError: Unknown quantization method: exl2. Must be one of ['awq', 'fp8', 'gptq'].
counterexamples:
  - |
    ValueError: Quantization method specified in the model config (gptq) does not match the quantization method specified in the `quantization` argument (awq).
