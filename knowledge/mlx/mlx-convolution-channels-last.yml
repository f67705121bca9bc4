id: mlx-convolution-channels-last
title: MLX convolutions want channels last, in both the input and the weights
runtime: mlx
certainty: confirmed
match:
  - message: {regex: '\[conv\] Expect the input channels in the input and weight array to match'}
cause: PyTorch puts channels second. Data or weights taken from it keep that order unless they are transposed.
steps:
  - 'Move the input''s channels to the end: `x.transpose(0, 2, 3, 1)` for images.'
  - Transpose weights from PyTorch the same way, once only; a checkpoint converted for MLX has them transposed already.
reproduced_on: {mlx: 0.32.5}
sources:
  - https://github.com/ml-explore/mlx/blob/main/mlx/ops.cpp
  - https://github.com/ml-explore/mlx/blob/main/python/mlx/nn/layers/convolution.py
examples:
  - |
    ValueError: [conv] Expect the input channels in the input and weight array to match but got shapes - input: (1,3,16,16) and weight: (8,3,3,3)
