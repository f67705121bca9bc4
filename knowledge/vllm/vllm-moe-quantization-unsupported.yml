id: vllm-moe-quantization-unsupported
title: this release cannot run mixture-of-experts layers in the checkpoint's quantisation
runtime: vllm
certainty: suspected
match:
  - type: AssertionError
    frames: [{regex: '__init__ .*(fused_moe|mixtral)'}]
    context: {regex: 'assert (self\.quant_method is not None|linear_method is None)'}
  - message: 'For FP8 Fused MoE layers,'
  - message: {regex: 'For Fused MoE layers, only'}
  - message: Unsupported FusedMoe scheme
cause: >-
  The fused expert layers have kernels of their own, which cover fewer quantisation schemes than
  ordinary layers do. So a method that works for dense models can fail here.
steps:
  - Upgrade, as later releases cover more schemes, or use another quantisation of the model.
  - do: On the latest release, post `quantization_config` from the model's `config.json`.
    unless: {mentions: quant_method}
    look_further: true
sources:
  - https://github.com/vllm-project/vllm/blob/v0.9.2/vllm/model_executor/layers/quantization/compressed_tensors/compressed_tensors_moe.py
  - https://github.com/vllm-project/vllm/issues/6465
  - https://github.com/vllm-project/vllm/issues/7494
  - https://github.com/vllm-project/vllm/issues/16474
examples:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/layers/fused_moe/layer.py", line 295, in __init__
        assert self.quant_method is not None
    AssertionError
counterexamples:
  - |
    ValueError: The quantization method awq is not supported for the current GPU. Minimum capability: 75. Current capability: 70.
variants:
  - when:
      - context: assert self.quant_method is not None
        mentions: {regex: '(?i:quant\w*\W{1,6}(awq|gptq))|AWQ|GPTQ|-awq\b'}
    title: the chosen AWQ or GPTQ method has no kernel for mixture-of-experts layers
    steps:
      - do: Upgrade to vLLM 0.6.3 or later, whose Marlin kernels cover expert layers for both methods.
        when: {versions: {vllm: <0.6.3}}
      - >-
        Leave `--quantization` unset: naming plain `awq` or `gptq` can rule out the Marlin kernels, which do cover
        expert layers.
      - Try `--quantization moe_wna16` in a later release.
    sources:
      - https://github.com/vllm-project/vllm/pull/8973
      - https://github.com/vllm-project/vllm/pull/8217
      - https://github.com/vllm-project/vllm/pull/12185
      - https://github.com/vllm-project/vllm/blob/0144b8bf9eda7618742b73580e8d9a53bd244efa/vllm/model_executor/layers/quantization/awq_marlin.py
    examples:
      - |
        An AWQ checkpoint:

        Traceback (most recent call last):
          File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/layers/fused_moe/layer.py", line 121, in __init__
            assert self.quant_method is not None
        AssertionError
