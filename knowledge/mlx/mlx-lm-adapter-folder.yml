id: mlx-lm-adapter-folder
title: the adapter path is not a folder that `mlx_lm.lora` wrote
runtime: mlx
certainty: confirmed
match:
  - message: {regex: '(No such file or directory|Not a directory): .{1,300}adapter_config\.json|The adapter path does not exist'}
    context: {regex: 'mlx_lm'}
cause: >-
  The loader needs a folder with both `adapter_config.json` and `adapters.safetensors`. Training writes them to
  `adapters` under the working directory by default.
steps:
  - >-
    Pass `--adapter-path` the absolute path of the folder that holds `adapter_config.json` and `adapters.safetensors`,
    not the weights file.
sources:
  - https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/tuner/utils.py
  - https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/lora.py
examples:
  - |
    Traceback (most recent call last):
      File "/venv/lib/python3.12/site-packages/mlx_lm/tuner/utils.py", line 125, in load_adapters
        with open(adapter_path / "adapter_config.json", "r") as fid:
    NotADirectoryError: [Errno 20] Not a directory: 'out/adapters.safetensors/adapter_config.json'
counterexamples:
  - |
    FileNotFoundError: [Errno 2] No such file or directory: 'out/adapter_config.json'
