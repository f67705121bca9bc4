id: sglang-memory-unbalanced
title: the GPUs in the parallel group have very different amounts of free memory
runtime: sglang
certainty: confirmed
match:
  - message: The memory capacity is unbalanced
cause: >-
  Every rank gets a KV cache of the same size, so SGLang refuses to start when one GPU has over a
  tenth less free memory than another.
steps:
  - Stop left-over processes of your own on the GPUs, or pick idle ones with `CUDA_VISIBLE_DEVICES`.
  - >-
    For cards that really differ, set `SGLANG_ENABLE_TP_MEMORY_INBALANCE_CHECK=0` in a recent release. The fullest card
    limits the cache on all.
sources:
  - https://github.com/sgl-project/sglang/blob/v1.0.1/python/sglang/srt/distributed/bootstrap.py
examples:
  - |
    ValueError: The memory capacity is unbalanced. Some GPUs may be occupied by other processes.
counterexamples:
  - |
    RuntimeError: Not enough memory. Please try to increase --mem-fraction-static.
