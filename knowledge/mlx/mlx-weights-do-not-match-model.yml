id: mlx-weights-do-not-match-model
title: the checkpoint's weights are not the ones that the MLX model defines
runtime: mlx
certainty: symptom
match:
  - message: {regex: 'Received (\d+ )?parameters not in model'}
  - message: {regex: '^Missing (\d+ )?parameters:'}
    context: {regex: '(?i)\bmlx'}
  - message: {regex: 'Expected shape \([\d, ]*\) but received shape \([\d, ]*\) for parameter'}
  - message: {regex: '^Missing \d+ parameters:\s+\w+\.[\w.]+'}
cause: >-
  `load_weights` wants exactly the model's parameters, with their shapes. They differ when the library is
  older than the model, when the checkpoint was converted by another package or version, or when its
  quantization does not match `config.json`.
steps:
  - do: Check the `quantization` entry of `config.json`, which decides whether layers have `scales` and `biases`.
    when: {context: {regex: '\.scales\b'}}
  - Update `mlx-lm` or `mlx-vlm`, and load the checkpoint with the package that converted it.
  - Convert the original model again with the installed version.
sources:
  - https://github.com/ml-explore/mlx/issues/1024
  - https://github.com/Blaizzy/mlx-vlm/issues/429
  - https://github.com/Blaizzy/mlx-vlm/issues/679
  - https://github.com/ml-explore/mlx/blob/main/python/mlx/nn/layers/base.py
examples:
  - |
    ValueError: Received 2 parameters not in model:
    lm_head.biases,
    lm_head.scales.
  - |
    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.12/site-packages/mlx/nn/layers/base.py", line 191, in load_weights
        raise ValueError(f"Missing {num_missing} parameters: \n{missing}.")
    ValueError: Missing 1 parameters:
    lm_head.weight.
  - |
    ValueError: Expected shape (4096, 512) but received shape (4096, 1024) for parameter model.layers.0.self_attn.q_proj.weight
counterexamples:
  - |
    ValueError: Missing parameters: api_key
