id: mlx-lm-fuse-dequantize
title: '`mlx_lm.fuse` called its dequantizing function by an old name'
runtime: mlx
certainty: confirmed
match:
  - message: 'name ''dequantize'' is not defined'
    context: {regex: 'mlx_lm[/\\]fuse\.py'}
fixed_in: {mlx-lm: 0.29.0}
sources:
  - https://github.com/ml-explore/mlx-lm/pull/666
  - https://github.com/ml-explore/mlx-lm/issues/659
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.12/site-packages/mlx_lm/fuse.py", line 120, in main
    NameError: name 'dequantize' is not defined
counterexamples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/fuse.py", line 120, in main
    NameError: name 'dequantize' is not defined
