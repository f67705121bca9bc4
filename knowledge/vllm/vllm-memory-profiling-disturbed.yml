id: vllm-memory-profiling-disturbed
title: free GPU memory changed while vLLM was measuring its own use
runtime: vllm
certainty: confirmed
match:
  - message: Error in memory profiling
cause: >-
  vLLM sizes the KV cache from the free memory before and after a trial run. Free memory did not go
  down, which happens when another process or an earlier engine releases memory on the same GPU
  meanwhile.
steps:
  - Start engines that share a GPU one after the other, and wait until an earlier one has released its memory.
  - do: Give this engine a GPU of its own with `CUDA_VISIBLE_DEVICES`.
    unless: {facts: {gpus: one}}
sources:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/v1/worker/gpu_worker.py
examples:
  - |
    AssertionError: Error in memory profiling. Initial free memory 31.2 GiB, current free memory 44.9 GiB.
counterexamples:
  - |
    ValueError: Free memory on device cuda:0 (9.12/23.55 GiB) on startup is less than desired GPU memory utilization (0.9, 21.2 GiB).
