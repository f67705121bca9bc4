id: mlx-quantize-group-size
title: a weight's last dimension is not a multiple of MLX's quantization group size
runtime: mlx
certainty: confirmed
match:
  - message: ['[quantize]', The last dimension of the matrix needs to be divisible by]
cause: >-
  MLX quantizes each row in whole groups, of 64 elements by default.
steps:
  - 'Choose a group size that divides that dimension: `group_size=32`, or `--q-group-size 32` in mlx-lm.'
  - Skip such layers with the `class_predicate` of `nn.quantize`.
reproduced_on: {mlx: 0.32.5}
sources:
  - https://github.com/ml-explore/mlx/blob/main/mlx/ops.cpp
examples:
  - |
    ValueError: [quantize] The last dimension of the matrix needs to be divisible by the quantization group size 64. However the provided  matrix has shape (1152,4304)
counterexamples:
  - |
    ValueError: [quantize] The requested group size 48 is not supported. The supported group sizes are 32, 64, and 128.
