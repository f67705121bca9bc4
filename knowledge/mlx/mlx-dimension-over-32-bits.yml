id: mlx-dimension-over-32-bits
title: one dimension of an array is too long for MLX's 32-bit shapes
runtime: mlx
certainty: confirmed
match:
  - message: {regex: 'MLX currently uses 32-bit integers for shape dimensions|\[reshape\] Cannot reshape array of size (-\d+|\d+ into shape \(-\d\d)'}
  - message: {regex: 'Integer value \d+ is outside the supported range \[-2147483648'}
    facts: {runtime: mlx}
cause: An array may hold more than 2^31 elements, but no single dimension may, so flattening a large array fails.
steps:
  - Keep the array in two or more dimensions, or work on it in pieces, so that no dimension reaches 2^31.
sources:
  - https://github.com/ml-explore/mlx/blob/main/python/src/convert.cpp
examples:
  - |
    ValueError: [reshape] Cannot reshape array of size 2147483648 into shape (-2147483648).
counterexamples:
  - |
    ValueError: [reshape] Cannot reshape array of size 1024 into shape (1,8,256).
