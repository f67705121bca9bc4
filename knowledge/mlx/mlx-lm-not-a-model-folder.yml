id: mlx-lm-not-a-model-folder
title: the folder or repository is not a Transformers-style language model
runtime: mlx
certainty: suspected
match:
  - type: KeyError
    message: {regex: '^''?model_type''?$'}
    context: {regex: 'mlx_v?lm'}
  - message: {regex: 'No such file or directory: .{1,300}[/\\]config\.json'}
    frames: [{regex: '^load_config .*mlx_v?lm'}]
cause: >-
  mlx-lm picks the architecture by `model_type` in `config.json`. GGUF repositories, LoRA adapters, and speech or
  image models made for other packages have no such entry.
steps:
  - >-
    Load a full model whose `config.json` has a `model_type`; GGUF files, adapters and audio models need other tools
    or `--adapter-path`.
sources:
  - https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/utils.py
  - https://github.com/lmstudio-ai/lms/issues/552
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.12/site-packages/mlx_lm/utils.py", line 120, in _get_classes
    KeyError: 'model_type'
counterexamples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/config.py", line 120, in read
    KeyError: 'model_type'
