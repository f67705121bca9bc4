id: mlx-lm-hub-private-import
title: an old mlx-lm imports a private module that `huggingface_hub` has removed
runtime: mlx
certainty: confirmed
match:
  - message: {regex: 'No module named ''huggingface_hub\.utils\._errors'''}
    context: {regex: 'mlx_lm[/\\]'}
cause: mlx-lm stopped using that module in September 2024, after 0.18.1.
steps:
  - Run `pip install -U mlx-lm`.
sources:
  - https://github.com/ml-explore/mlx-examples/issues/994
  - https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/utils.py
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.12/site-packages/mlx_lm/utils.py", line 120, in <module>
    ModuleNotFoundError: No module named 'huggingface_hub.utils._errors'
