id: mlx-package-versions-differ
title: a package calls MLX or mlx-lm in a way that the installed version lacks
runtime: mlx
certainty: suspected
match:
  - message: {regex: 'module ''mlx\.(core|nn|utils|optimizers)[\w.]*'' has no attribute|type object ''Quantized\w+'' has no attribute'}
    frames: [{regex: 'mlx_(v?lm|audio|whisper)[/\\]'}]
  - message: {regex: 'cannot import name ''\w+'' from ''mlx(_v?lm)?\.|No module named ''mlx_lm\.(tuner|utils|sample_utils|generate|tokenizer_utils)\b'}
unless:
  - message: 'circular import'
cause: MLX and the packages on top of it change their interfaces often, and set only lower bounds on each other.
steps:
  - Update them together, as in `pip install -U mlx mlx-lm`, with the package that makes the call.
  - Pin `mlx` and `mlx-lm` to the versions that the calling package or example names.
sources:
  - https://github.com/ml-explore/mlx/issues/1009
  - https://github.com/ml-explore/mlx-lm/blob/main/setup.py
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.12/site-packages/mlx_lm/generate.py", line 120, in <module>
    AttributeError: module 'mlx.core' has no attribute 'new_thread_local_stream'
  - |
    ImportError: cannot import name 'generate_step' from 'mlx_lm.utils'
counterexamples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/train.py", line 120, in <module>
    AttributeError: module 'mlx.core' has no attribute 'randn'
