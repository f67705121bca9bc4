id: vllm-bfloat16-gpu-too-old
title: the model uses bfloat16, which this GPU does not have
runtime: vllm
certainty: confirmed
match:
  - message: Bfloat16 is only supported on GPUs with compute capability
cause: >-
  bfloat16 needs compute capability 8.0 (Ampere) or later. Cards such as the T4, V100 and RTX 20
  series are older.
steps:
  - >-
    Start with `--dtype half`. The few models that overflow in it, with empty or garbled output, need `--dtype float32`
    or a newer GPU.
sources:
  - https://github.com/vllm-project/vllm/blob/v0.9.2/vllm/v1/worker/gpu_worker.py
examples:
  - |
    ValueError: Bfloat16 is only supported on GPUs with compute capability of at least 8.0. Your Tesla T4 GPU has compute capability 7.5.
counterexamples:
  - |
    ValueError: The quantization method awq is not supported for the current GPU. Minimum capability: 75. Current capability: 70.
  - |
    ValueError: torch.bfloat16 is not supported for quantization method gptq. Supported dtypes: [torch.float16]
