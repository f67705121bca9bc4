id: mlx-cpu-only-operation
title: MLX has this operation or data type only on the CPU
runtime: mlx
certainty: confirmed
match:
  - message: This op is not yet supported on the GPU. Explicitly pass a CPU stream
  - message: float64 is not supported on the GPU
cause: >-
  Most of `mx.linalg`, and everything in float64, has no GPU implementation, and MLX does not fall back by
  itself.
steps:
  - do: Convert the data to `float32`, which keeps it on the GPU.
    when: {message: 'float64'}
  - Run that part under `with mx.stream(mx.cpu):`; its results need no copying back.
sources:
  - https://github.com/ml-explore/mlx/blob/main/mlx/linalg.cpp
  - https://github.com/ml-explore/mlx/blob/main/docs/src/python/data_types.rst
examples:
  - |
    ValueError: [linalg::svd] This op is not yet supported on the GPU. Explicitly pass a CPU stream to run it.
  - |
    ValueError: float64 is not supported on the GPU
counterexamples:
  - |
    TypeError: Cannot convert a MPS Tensor to float64 dtype as the MPS framework doesn't support float64. Please use float32 instead.
