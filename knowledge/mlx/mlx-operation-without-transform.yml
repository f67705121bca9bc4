id: mlx-operation-without-transform
title: MLX has no gradient or `vmap` rule for this operation
runtime: mlx
certainty: confirmed
match:
  - message: {regex: '\[Primitive::(vjp|jvp|vmap)\] Not implemented for \w+'}
cause: Each primitive needs its own rule for each transformation. Much of `mx.linalg` has none.
steps:
  - do: Update `mlx`, which adds such rules as they are reported.
    unless: {message: {regex: 'Inverse|SVD|QRF|Cholesky|Eig|LUF'}}
  - do: Wrap that operation's inputs in `mx.stop_gradient` when no gradient has to pass through it.
    unless: {message: 'vmap'}
  - Supply the missing rule by wrapping the operation in `mx.custom_function`.
reproduced_on: {mlx: 0.32.5}
sources:
  - https://github.com/ml-explore/mlx/blob/main/mlx/primitives.cpp
  - https://github.com/ml-explore/mlx/blob/main/python/src/transforms.cpp
examples:
  - |
    ValueError: [Primitive::vjp] Not implemented for Inverse.
