id: mlx-save-nested-parameters
title: MLX's save functions take only a flat dict of MLX arrays
runtime: mlx
certainty: suspected
match:
  - message: 'std::bad_cast'
    context: {regex: '\b(savez|savez_compressed|save_safetensors|save_gguf)\('}
  - message: {regex: 'too many \(> 1024\) keyword arguments'}
    context: 'savez'
cause: >-
  `model.parameters()` is a nested tree, and the bindings report a value that is no array only as a failed cast.
  `savez` also takes at most 1,024 arrays.
steps:
  - Save with `mx.save_safetensors(path, dict(tree_flatten(parameters)))`, using `tree_flatten` from `mlx.utils`.
reproduced_on: {mlx: 0.32.5}
sources:
  - https://github.com/ml-explore/mlx/blob/main/python/src/load.cpp
  - https://github.com/ml-explore/mlx/blob/main/docs/src/usage/saving_and_loading.rst
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/train.py", line 40, in <module>
        mx.savez("weights.npz", **model.parameters())
    RuntimeError: std::bad_cast
counterexamples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/train.py", line 40, in <module>
        table.insert(row)
    RuntimeError: std::bad_cast
