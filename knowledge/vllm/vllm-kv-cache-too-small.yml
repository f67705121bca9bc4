id: vllm-kv-cache-too-small
title: the KV cache cannot hold one request of the full context length
runtime: vllm
certainty: confirmed
match:
  - message: {regex: 'To serve at least one request with the model\S* max seq len'}
  - message: is larger than the available KV cache memory
  - message: {regex: 'larger than the maximum number of tokens that can be stored in (the )?KV cache'}
  - message: {regex: 'The model.s max seq len \(\d+\) is larger than the max'}
  - message: max seq len
    frames: [raise_if_cache_size_invalid]
redundant_if:
  # Asking for less memory is no answer to a leak, or to a release that needs more than the last.
  - title: {regex: '(?i)\bleak|regression|\b(after|since|post) (\w+ )?(upgrad|updat)|\b(previous|older|earlier) (build|version|release)'}
cause: >-
  What is left of the GPU after loading the weights cannot hold the KV cache for even one request of
  the full context length.
steps:
  - do: Lower `--max-model-len` to {fits}, which the log says will fit.
    when: {message: {regex: '(?:stored in (?:the )?KV cache \(|estimated maximum model length is )(?P<fits>\d+)'}}
  - do: Lower `--max-model-len` until one request fits.
    unless: {message: {regex: 'stored in (the )?KV cache \(\d|estimated maximum model length is \d'}}
  - do: Raise `VLLM_CPU_KVCACHE_SPACE`, which sizes the cache on the CPU.
    when: {message: VLLM_CPU_KVCACHE_SPACE}
  - do: Raise `--gpu-memory-utilization` to 0.95.
    unless:
      - settings: {--gpu-memory-utilization: '>=0.95'}
      - facts: {backend: cpu}
      - message: VLLM_CPU_KVCACHE_SPACE
  - Use a smaller or quantised model.
sources:
  - https://github.com/vllm-project/vllm/pull/2163
  - https://github.com/vllm-project/vllm/issues/2418
  - https://github.com/vllm-project/tpu-inference/pull/223
  - https://github.com/BatsResearch/bonito/issues/7
examples:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/vllm/v1/core/kv_cache_utils.py", line 70, in _check_enough_kv_cache_memory
    ValueError: To serve at least one request with the model's max seq len (65536), (8.00 GiB KV cache is needed, which is larger than the available KV cache memory (3.10 GiB).
  - |
    ValueError: To serve at least one request with the models's max seq len (65536), (8.00 GiB KV cache is needed, which is larger than the available KV cache memory (3.10 GiB).
  - |
    ValueError: The model's max seq len (32768) is larger than the maximum number of tokens that can be stored in KV cache (11200).
counterexamples:
  - |
    ValueError: Free memory on device cuda:0 (9.12/23.55 GiB) on startup is less than desired GPU memory utilization (0.9, 21.2 GiB).
  - |
    ValueError: No available memory for the cache blocks. Try increasing `gpu_memory_utilization` when initializing the engine.
  - |
    ValueError: User-specified max_model_len (65536) is greater than the derived max_model_len (max_position_embeddings=32768 or model_max_length=None in model's config.json).
