id: mlx-lm-dataset-keys
title: the data's first record has none of the keys that mlx-lm knows
runtime: mlx
certainty: confirmed
match:
  - message: {regex: 'Unsupported data format, check the supported formats here'}
cause: >-
  The format is chosen from the first record's keys. Names such as `instruction`, `output` or `conversations` are not
  recognised.
steps:
  - Give each record a `text` key, a `messages` list, or both `prompt` and `completion`.
  - >-
    Name your own keys with `prompt_feature` and `completion_feature`, `chat_feature` or `text_feature` in the YAML
    config.
sources:
  - https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/tuner/datasets.py
  - https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/LORA.md
examples:
  - |
    ValueError: Unsupported data format, check the supported formats here:
counterexamples:
  - |
    ValueError: Unsupported data format: csv
