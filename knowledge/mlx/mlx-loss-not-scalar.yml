id: mlx-loss-not-scalar
title: the function being differentiated returns more than one number
runtime: mlx
certainty: confirmed
match:
  - message: {regex: '\[vjp\] Output shape \([\d,]+\) does not match cotangent shape \(\)'}
cause: '`grad` needs a scalar, and many losses in `mlx.nn.losses` return one value for each example by default.'
steps:
  - Return `loss.mean()`, or pass `reduction="mean"` to the loss function.
reproduced_on: {mlx: 0.32.5}
sources:
  - https://github.com/ml-explore/mlx/blob/main/mlx/transforms.cpp
  - https://github.com/ml-explore/mlx/blob/main/python/mlx/nn/losses.py
examples:
  - |
    ValueError: [vjp] Output shape (32) does not match cotangent shape ().
