id: mlx-swift-eval-of-other-value
title: '`eval` was handed a value that holds no arrays'
runtime: mlx
certainty: confirmed
match:
  - message: 'Unable to extract MLXArray from'
cause: >-
  `eval` takes `Any`, so the compiler accepts every argument. It understands only arrays, modules, optimizers and
  collections of those.
steps:
  - >-
    Break at that `fatalError`, and change the calling `eval` to pass the arrays or the module, not the type that
    wraps them.
sources:
  - https://github.com/ml-explore/mlx-swift/blob/main/Source/MLX/Transforms+Eval.swift
  - https://github.com/ml-explore/mlx-swift-examples/issues/102
examples:
  - |
    MLX/Transforms+Eval.swift:209: Fatal error: Unable to extract MLXArray from loading
