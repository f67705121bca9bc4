id: vllm-quantization-flag-mismatch
title: '`--quantization` names a method that cannot be used with this checkpoint'
runtime: vllm
certainty: confirmed
match:
  - message: [Quantization method specified in the model config, does not match]
  - message: {regex: 'Cannot find the config file for (awq|gptq|marlin|squeezellm)'}
cause: >-
  For these methods the flag does not quantise or convert a model. It has to agree with how the
  checkpoint was quantised, which its `config.json` records.
steps:
  - >-
    Drop `--quantization`: the flag converts nothing, and the method is read from the checkpoint.
  - To use another method, load a checkpoint that was quantised with it.
sources:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/config/model.py
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/model_executor/model_loader/weight_utils.py
  - https://github.com/sgl-project/sglang/issues/1792
examples:
  - |
    ValueError: Quantization method specified in the model config (gptq) does not match the quantization method specified in the `quantization` argument (awq).
  - |
    ValueError: Cannot find the config file for awq
counterexamples:
  - |
    ValueError: The quantization method awq is not supported for the current GPU. Minimum capability: 75. Current capability: 70.
variants:
  - when:
      - message: model config (awq)
        mentions: {regex: '(?i)\bversion["'']?\s*[:=]\s*["'']marlin\b'}
    title: '`awq_marlin` does not read checkpoints that AutoAWQ saved in its Marlin format'
    cause: >-
      `awq_marlin` names a kernel, not a checkpoint format. It is accepted only for AWQ checkpoints that it can convert.
      It repacks them for the Marlin kernels while loading, and is chosen by itself where the GPU allows.
    steps:
      - >-
        Quantise again with `"version": "GEMM"` and `"zero_point": True`, and start without `--quantization`.
    sources:
      - https://github.com/vllm-project/vllm/blob/0144b8bf9eda7618742b73580e8d9a53bd244efa/vllm/model_executor/layers/quantization/awq_marlin.py
      - https://github.com/vllm-project/vllm/issues/3392
      - https://github.com/sgl-project/sglang/issues/1792
    examples:
      - |
        My config has "version": "marlin".

        ValueError: Quantization method specified in the model config (awq) does not match the quantization method specified in the `quantization` argument (marlin).
