id: mlx-no-cuda-implementation
title: MLX's CUDA backend does not have this operation yet
runtime: mlx
certainty: confirmed
match:
  - message: {regex: '\w+ has no CUDA implementation\.'}
    facts: {runtime: mlx}
  - message: {regex: '^(LUF|QRF|SVD|Inverse|Cholesky|Eigh?|FFT|Hadamard|QuantizedMatmul|GatherQMM|GatherMM|SegmentedMM|BlockMaskedMM) has no CUDA implementation'}
cause: The CUDA backend is younger than the Metal one, and MLX does not fall back to the CPU by itself.
steps:
  - Update `mlx`, whose CUDA backend gains operations with each release.
  - Run that operation with `stream=mx.cpu`.
sources:
  - https://github.com/ml-explore/mlx/blob/main/mlx/backend/cuda/primitives.cpp
examples:
  - |
    RuntimeError: SVD has no CUDA implementation.
