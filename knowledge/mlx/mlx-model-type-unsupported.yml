id: mlx-model-type-unsupported
title: the installed mlx-lm or mlx-vlm cannot load this model type
runtime: mlx
certainty: confirmed
match:
  - message: {regex: 'Model type (?P<type>[\w.-]+) not supported(\.|$)'}
    mentions: {regex: '(?i)mlx[_-](lm|vlm|audio|engine)'}
  - message: {regex: 'No module named ''mlx_v?lm\.models\.(?P<type>\w+)'''}
  - message: Gemma 4 support is not ready yet
cause: >-
  These packages have one module for each `model_type` in `config.json`. This one is absent, usually
  because the model is newer than the package, or it failed to import.
steps:
  - do: >-
      Update LM Studio's MLX runtime, which has its own copy of these packages, and use the model's GGUF version until
      that supports it.
    when: {mentions: {regex: '(?i)lm.?studio'}}
  - do: Update the package, from its main branch for a model that is only days old.
    unless: {mentions: {regex: '(?i)lm.?studio'}}
  - do: Load vision models with `mlx-vlm`, and speech models with `mlx-audio`.
    unless: {mentions: {regex: '(?i)lm.?studio'}}
  - do: Look for {type} in the package's `models` folder; without it, the architecture has not been ported yet.
    unless: {mentions: {regex: '(?i)lm.?studio'}}
sources:
  - https://github.com/lmstudio-ai/mlx-engine/issues/301
  - https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/utils.py
examples:
  - |
    ValueError: Gemma 4 support is not ready yet, stay tuned!
  - |
    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.12/site-packages/mlx_lm/utils.py", line 193, in _get_classes
        raise ValueError(msg)
    ValueError: Model type example_moe not supported.
counterexamples:
  - |
    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.12/site-packages/mlx_lm/fuse.py", line 104, in main
        raise ValueError(
    ValueError: Model type qwen2 not supported for GGUF conversion.
