id: vllm-attention-backend-unusable
title: the attention backend does not support this model, GPU or dtype
runtime: vllm
certainty: confirmed
match:
  - message: No valid attention backend found for
  - message: {regex: 'Selected backend \S+ is not valid for this configuration'}
  - message: {regex: 'Head size \d+ is not supported by \w+'}
cause: >-
  Each backend handles certain head sizes, dtypes, cache dtypes and compute capabilities. The
  message gives the one that ruled it out.
steps:
  - do: Remove `--attention-backend` or `VLLM_ATTENTION_BACKEND`, so that vLLM can choose a backend.
    when:
      - settings: {--attention-backend: true}
      - settings: {VLLM_ATTENTION_BACKEND: true}
      - message: Selected backend
  - do: >-
      Drop `--kv-cache-dtype`: no usable backend handles that cache type here.
    when: {message: [kv_cache_dtype not supported, kv_cache_dtype=fp8]}
  - do: Drop `--block-size`, so that vLLM can choose one that a backend handles.
    when: {message: block_size not supported}
  - do: >-
      Try a later release: this one may have no kernel for the model on this hardware.
    look_further: true
sources:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/platforms/cuda.py
  - https://github.com/vllm-project/vllm/blob/v0.9.2/vllm/attention/backends/hpu_attn.py
examples:
  - |
    ValueError: Head size 72 is not supported by PagedAttention. Supported head sizes are: [64, 80, 96, 112, 128, 256].
counterexamples:
  - |
    ValueError: Bfloat16 is only supported on GPUs with compute capability of at least 8.0. Your Tesla T4 GPU has compute capability 7.5.
