id: mlx-safetensors-dtype
title: the checkpoint holds a dtype that this MLX cannot read
runtime: mlx
certainty: confirmed
match:
  - message: {regex: '\[safetensor\] unsupported dtype \w+'}
cause: MLX reads `F8_E4M3` from 0.23.0 and `F8_E8M0` from 0.32.0. It does not read `F8_E5M2` or `F64`.
steps:
  - do: Update `mlx` to 0.32.0 or later, which reads this dtype.
    when: {message: {regex: 'F8_E4M3|F8_E8M0'}}
  - Use the model's `bfloat16` or `float16` weights, or cast the tensors with PyTorch and save them again.
sources:
  - https://github.com/ml-explore/mlx/blob/main/mlx/io/safetensors.cpp
  - https://github.com/ml-explore/mlx/pull/3448
  - https://github.com/ml-explore/mlx/pull/1859
examples:
  - |
    RuntimeError: [safetensor] unsupported dtype F8_E8M0
