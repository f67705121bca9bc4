id: vllm-no-memory-for-cache-blocks
title: the model leaves no GPU memory for the KV cache
runtime: vllm
certainty: confirmed
match:
  - message: No available memory for the cache blocks
redundant_if:
  # Asking for less memory is no answer to a leak, or to a release that needs more than the last.
  - title: {regex: '(?i)\bleak|regression|\b(after|since|post) (\w+ )?(upgrad|updat)|\b(previous|older|earlier) (build|version|release)'}
cause: >-
  vLLM takes its share of the GPU, subtracts the weights and the peak of a trial run at the largest batch, and gives the
  rest to the KV cache. Here nothing was left. V1's default for `--max-num-seqs` can be 1024, against 256 on V0.
steps:
  - do: >-
      Raise `--gpu-memory-utilization`: this share has to hold the weights too and, on V1 before 0.9.1, whatever other
      processes keep on the GPU.
    when: {settings: {--gpu-memory-utilization: <=0.7}}
  - >-
    Lower `--max-num-seqs`, `--max-model-len` or `--max-num-batched-tokens`: the trial run at the largest batch takes
    memory from the cache.
  - do: Raise `--gpu-memory-utilization` to 0.95.
    unless:
      - settings: {--gpu-memory-utilization: '>=0.95'}
      - settings: {--gpu-memory-utilization: <=0.7}
      - facts: {backend: cpu}
  - For a multimodal model, lower `--limit-mm-per-prompt`.
  - For weights that alone fill the card, use a quantised model or a higher tensor parallel size.
sources:
  - https://github.com/vllm-project/vllm/issues/14992
  - https://github.com/vllm-project/vllm/pull/16158
  - https://github.com/vllm-project/vllm/issues/15004
  - https://github.com/vllm-project/vllm/issues/51396
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/v1/core/kv_cache_planning.py
  - https://github.com/vllm-project/vllm/issues/17431
examples:
  - |
    ValueError: No available memory for the cache blocks. Try increasing `gpu_memory_utilization` when initializing the engine.
counterexamples:
  - |
    ValueError: To serve at least one request with the model's max seq len (65536), (8.00 GiB KV cache is needed, which is larger than the available KV cache memory (3.10 GiB).
  - |
    ValueError: Free memory on device cuda:0 (9.12/23.55 GiB) on startup is less than desired GPU memory utilization (0.9, 21.2 GiB).
variants:
  - when:
      - message: cache blocks
        settings: {--cpu-offload-gb: '>0'}
    title: the model leaves no GPU memory for the KV cache, despite CPU offloading
    cause: >-
      vLLM takes its share of the GPU, subtracts the weights and the peak of a trial run at the largest batch, and gives
      the rest to the KV cache. Here nothing was left. V1's default for `--max-num-seqs` can be 1024, against 256 on V0.
      The V2 model runner has been reported to ignore the option too.
    steps:
      - >-
        Check in the log that offloading lowered the memory that loading took. The early V1 engine ignored the option
        (set `VLLM_USE_V1=0` there).
      - Offload more, or lower `--max-num-seqs` and `--max-model-len`.
    sources:
      - https://github.com/vllm-project/vllm/issues/15004
      - https://github.com/vllm-project/vllm/issues/51396
      - https://github.com/vllm-project/vllm/issues/15871
    examples:
      - |
        vllm serve my-model --cpu-offload-gb 10

        ValueError: No available memory for the cache blocks. Try increasing `gpu_memory_utilization` when initializing the engine.
