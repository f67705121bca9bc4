id: mlx-lm-config-field-missing
title: the model's `config.json` lacks a field that this loader needs
runtime: mlx
certainty: suspected
match:
  - message: {regex: '(ModelArgs|TextArgs|TextConfig|VisionConfig|ModelConfig)\.__init__\(\) missing \d+ required'}
    context: {regex: 'mlx_(v?lm|audio)'}
  - message: {regex: '__init__\(\) missing \d+ required'}
    frames: [{regex: '^from_dict .*mlx_v?lm'}]
cause: >-
  Each architecture reads fixed keys from the top of `config.json`. Newer Transformers versions leave out defaults and
  move keys, such as `rope_theta` into `rope_parameters`.
steps:
  - Update mlx-lm or mlx-vlm, whose newer versions read more forms of the config.
  - Add the missing keys at the top level of `config.json`, with the values from the base model's config.
sources:
  - https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/models/base.py
  - https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/utils.py
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.12/site-packages/mlx_lm/models/base.py", line 120, in from_dict
    TypeError: ModelArgs.__init__() missing 1 required positional argument: 'rope_theta'
counterexamples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/model.py", line 120, in build
    TypeError: ModelArgs.__init__() missing 1 required positional argument: 'dim'
