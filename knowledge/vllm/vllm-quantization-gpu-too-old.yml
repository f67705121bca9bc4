id: vllm-quantization-gpu-too-old
title: the kernels for this quantisation method need a newer GPU
runtime: vllm
certainty: confirmed
match:
  - message: {regex: 'is not supported for the current GPU\. Min(imum|\.) capability'}
cause: >-
  Each quantisation method has a lowest compute capability that its kernels run on, and the message
  shows that this GPU is below it.
steps:
  - Use the unquantised model, or a checkpoint whose method the quantisation guide's hardware table lists for this GPU.
  - do: Drop `--quantization`, so that a fallback kernel can be chosen.
    when: {mentions: {regex: --quantization\b}}
sources:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/config/vllm.py
examples:
  - |
    ValueError: The quantization method awq is not supported for the current GPU. Minimum capability: 75. Current capability: 70.
counterexamples:
  - |
    ValueError: Bfloat16 is only supported on GPUs with compute capability of at least 8.0. Your Tesla T4 GPU has compute capability 7.5.
  - |
    ValueError: torch.bfloat16 is not supported for quantization method gptq. Supported dtypes: [torch.float16]
