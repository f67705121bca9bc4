id: vllm-quantization-dtype
title: the quantisation method does not work with the chosen dtype
runtime: vllm
certainty: confirmed
match:
  - message: {regex: 'torch\.\w+ is not supported for quantization method'}
cause: >-
  The dtype, by default the one in the model's `config.json`, is not among those that this method's
  kernels accept.
steps:
  - Pass one of the dtypes that the message lists, usually `--dtype float16`.
sources:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/config/vllm.py
examples:
  - |
    ValueError: torch.bfloat16 is not supported for quantization method gptq. Supported dtypes: [torch.float16]
counterexamples:
  - |
    ValueError: Bfloat16 is only supported on GPUs with compute capability of at least 8.0. Your Tesla T4 GPU has compute capability 7.5.
  - |
    ValueError: The quantization method awq is not supported for the current GPU. Minimum capability: 75. Current capability: 70.
