id: mlx-rotating-cache-quantization
title: mlx-lm cannot quantize a rotating KV cache
runtime: mlx
certainty: confirmed
match:
  - message: RotatingKVCache Quantization NYI
cause: >-
  Models with sliding-window attention use a rotating cache, and quantization is not implemented for it.
  `--max-kv-size` gives one to any model that does not make its own cache.
steps:
  - Turn KV-cache quantization off by leaving out `--kv-bits`.
sources:
  - https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/models/cache.py
  - https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/generate.py
examples:
  - |
    NotImplementedError: RotatingKVCache Quantization NYI
counterexamples:
  - |
    NotImplementedError: Quantization is not implemented for this layer
