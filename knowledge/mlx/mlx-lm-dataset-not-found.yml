id: mlx-lm-dataset-not-found
title: mlx-lm did not find the data files under the names that it expects
runtime: mlx
certainty: confirmed
match:
  - message: {regex: '(Training|Validation|Test) set not found or empty\. Must provide'}
cause: '`--data` names a folder, in which only `train.jsonl`, `valid.jsonl` and `test.jsonl` are read.'
steps:
  - >-
    Pass `--data` a folder, not a file, holding `train.jsonl` and `valid.jsonl` (`test.jsonl` for `--test`) under
    exactly those names.
sources:
  - https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/tuner/datasets.py
  - https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/LORA.md
examples:
  - |
    ValueError: Training set not found or empty. Must provide training set for fine-tuning.
