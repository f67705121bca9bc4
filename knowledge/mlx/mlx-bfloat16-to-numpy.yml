id: mlx-bfloat16-to-numpy
title: NumPy has no bfloat16, so this MLX array cannot be converted
runtime: mlx
certainty: confirmed
match:
  - message: bfloat16 arrays cannot be converted to NumPy
  - message: {regex: '''bfloat16'' is not a valid PEP 3118 buffer format string|Unknown PEP 3118 data type specifier ''oat16'''}
  - message: {regex: 'Item size 2 for PEP 3118 buffer format string (B )?does not match the dtype [BV] item size [01]'}
cause: >-
  Many checkpoints are in bfloat16, and their outputs are too.
steps:
  - 'Cast first: `np.array(x.astype(mx.float32))`.'
reproduced_on: {mlx: 0.32.5}
sources:
  - https://github.com/ml-explore/mlx/blob/main/docs/src/usage/numpy.rst
  - https://github.com/ml-explore/mlx/blob/main/python/src/convert.cpp
examples:
  - |
    RuntimeError: Item size 2 for PEP 3118 buffer format string B does not match the dtype B item size 1.
  - |
    ValueError: 'bfloat16' is not a valid PEP 3118 buffer format string
counterexamples:
  - |
    TypeError: Got unsupported ScalarType BFloat16
