id: mlx-lm-hub-private-import
title: an old mlx-lm imports a private module that `huggingface_hub` has removed
runtime: mlx
certainty: confirmed
match:
  - message: {regex: 'No module named ''huggingface_hub\.utils\._errors'''}
    context: {regex: 'mlx_lm[/\\]utils\.py", line \d+, in <module>'}
fixed_in: {mlx-lm: 0.18.2}
sources:
  - https://github.com/ml-explore/mlx-examples/pull/990
  - https://github.com/ml-explore/mlx-examples/issues/994
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.12/site-packages/mlx_lm/utils.py", line 120, in <module>
    ModuleNotFoundError: No module named 'huggingface_hub.utils._errors'
counterexamples:
  - |
    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.12/site-packages/mlx_lm/lora.py", line 120, in main
      File "/home/user/venv/lib/python3.12/site-packages/datasets/load.py", line 40, in <module>
    ModuleNotFoundError: No module named 'huggingface_hub.utils._errors'
