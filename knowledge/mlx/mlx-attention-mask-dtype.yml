id: mlx-attention-mask-dtype
title: the attention mask has a wider dtype than the queries
runtime: mlx
certainty: confirmed
match:
  - message: {regex: '\[scaled_dot_product_attention\] Mask type must promote to output type'}
cause: An additive mask is often built in `float32`, while the model runs in half precision.
steps:
  - Cast the mask with `mask.astype(queries.dtype)`, or pass a boolean mask.
reproduced_on: {mlx: 0.32.5}
sources:
  - https://github.com/ml-explore/mlx/blob/main/mlx/fast.cpp
examples:
  - |
    ValueError: [scaled_dot_product_attention] Mask type must promote to output type float16.
