id: mlx-quantized-weights-mismatch
title: a layer's quantization settings do not describe the weights that were loaded
runtime: mlx
certainty: suspected
match:
  - message: {regex: 'The shapes of the weight and scales are incompatible based on bits and group_size|The weight matrix should be uint32 but received|\[dequantize\] (The matrix should be given as a uint32|Shape of scales (and biases )?does not match)'}
cause: >-
  Quantized weights are packed, and only `bits`, `group_size` and `mode` say how. Loaders take those from
  `config.json`, where older ones miss per-layer entries and newer modes.
steps:
  - Update MLX and the package that loads the model; older loaders ignore per-layer bits and newer quantization modes.
  - Make `quantization` in `config.json` match how the weights were quantized, or convert the original model again.
sources:
  - https://github.com/ml-explore/mlx/blob/main/mlx/ops.cpp
  - https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/utils.py
examples:
  - |
    ValueError: [quantized_matmul] The shapes of the weight and scales are incompatible based on bits and group_size. w.shape() == (64,8) and scales.shape() == (64,1) with group_size=64 and bits=8
  - |
    ValueError: [dequantize] Shape of scales does not match the matrix
