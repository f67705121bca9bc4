id: vllm-free-memory-at-startup
title: less GPU memory is free than the share that vLLM claims at start-up
runtime: vllm
certainty: confirmed
match:
  - message: less than desired GPU memory utilization
  - message: {regex: 'Free memory on device (\S+ )?\([\d.]+/[\d.]+ GiB\) on startup is less'}
cause: >-
  vLLM claims a fraction of the GPU's total memory, and something else already holds so much that this share is not
  free. This is measured before the model loads, even if the GPU looks idle.
steps:
  - do: >-
      Look for other processes with `nvidia-smi` on the host: inside the container they do not show.
    when: {facts: {host: container}}
    unless: {facts: {accelerator: [amd, intel, apple, ascend, tpu, none]}}
  - >-
    Lower `--gpu-memory-utilization` below the free/total ratio in the message, or stop what else holds the GPU: that
    memory was taken before the model loaded.
  - do: Pick a free GPU.
    unless: {facts: {gpus: one}}
sources:
  - https://github.com/vllm-project/vllm/issues/50135
  - https://github.com/vllm-project/vllm/issues/20305
  - https://github.com/vllm-project/llm-compressor/pull/1560
examples:
  - |
    ValueError: Free memory on device cuda:0 (9.12/23.55 GiB) on startup is less than desired GPU memory utilization (0.9, 21.2 GiB).
  - |
    ValueError: Free memory on device (9.12/23.55 GiB) on startup is less than desired GPU memory utilization (0.9, 21.2 GiB).
counterexamples:
  - |
    ValueError: To serve at least one request with the model's max seq len (65536), (8.00 GiB KV cache is needed, which is larger than the available KV cache memory (3.10 GiB).
  - |
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 896.00 MiB. GPU 0 has a total capacity of 23.55 GiB of which 412.00 MiB is free.
