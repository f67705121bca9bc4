id: mlx-boolean-mask-index
title: MLX cannot select elements with a boolean mask
runtime: mlx
certainty: confirmed
match:
  - message: 'boolean indices are not yet supported'
cause: The result's shape would depend on the data, which MLX's lazy graphs do not allow.
steps:
  - Keep the shape with `mx.where(mask, x, 0)`, or index with `mx.array(np.flatnonzero(mask))`.
reproduced_on: {mlx: 0.32.5}
sources:
  - https://github.com/ml-explore/mlx/blob/main/docs/src/usage/indexing.rst
examples:
  - |
    ValueError: boolean indices are not yet supported
