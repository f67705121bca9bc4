id: mlx-quantization-unsupported
title: the installed MLX lacks the bit width or group size of this model
runtime: mlx
certainty: suspected
match:
  - message: {regex: '\[quantize\] The requested (number of bits|group size) \d+ is not supported'}
cause: >-
  MLX has gained widths and modes over time. A loader that does not know a mode such as `nvfp4` also takes its group
  size for an ordinary one.
steps:
  - Update `mlx` together with `mlx-lm` or the app that bundles them.
  - Use a 4-bit or 8-bit conversion of the model with a group size of 32, 64 or 128.
sources:
  - https://github.com/ml-explore/mlx/blob/main/mlx/ops.cpp
  - https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/utils.py
examples:
  - |
    ValueError: [quantize] The requested number of bits 5 is not supported. The supported bits are 2, 3, 4, 6 and 8.
counterexamples:
  - |
    ValueError: [quantize] The last dimension of the matrix needs to be divisible by the quantization group size 64.
