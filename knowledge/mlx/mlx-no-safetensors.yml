id: mlx-no-safetensors
title: the model's folder has no weights under the names that the loader reads
runtime: mlx
certainty: confirmed
match:
  - message: No safetensors found in
    context: {regex: '(?i)\bmlx'}
cause: >-
  mlx-lm reads only files named `model*.safetensors`. It passes over `.bin` and `.gguf` files, adapters, and
  safetensors under other names, such as `weights.00` or `consolidated`. mlx-vlm reads any `*.safetensors` but
  `consolidated.safetensors`.
steps:
  - do: >-
      Check the weights' file names: only `model*.safetensors` is read, so an older MLX conversion's
      `weights.safetensors` has to be renamed.
    unless: {context: {regex: 'mlx_vlm[/\\]utils\.py'}}
  - Use an `mlx-community` copy of the model, or write it out with Transformers' `save_pretrained`.
  - do: Pass a LoRA adapter with `--adapter-path`, not as the model.
    when: {mentions: {regex: '(?i)adapter|lora'}}
sources:
  - https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/utils.py
  - https://github.com/Blaizzy/mlx-vlm/blob/main/mlx_vlm/utils.py
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.12/site-packages/mlx_lm/utils.py", line 339, in load_model
        raise FileNotFoundError(f"No safetensors found in {model_path}")
    FileNotFoundError: No safetensors found in /home/user/models/example
counterexamples:
  - |
    OSError: Error no file named model.safetensors found in directory /home/user/models/example.
