id: mlx-lm-dataset-not-found
title: mlx-lm did not find the data files under the names that it expects
runtime: mlx
certainty: confirmed
match:
  - message: {regex: '(Training|Validation|Test) set not found or empty\. Must provide'}
cause: >-
  A local `--data` names a folder, in which only `train.jsonl`, `valid.jsonl` and `test.jsonl` are read. A Hugging Face
  dataset needs splits of those names. Validation data is optional from mlx-lm 0.30.7.
steps:
  - do: Add a `valid.jsonl` beside `train.jsonl`, or update to mlx-lm 0.30.7 or later, which trains without one.
    when: {message: Validation set}
  - do: Pass `--data` a folder, not a file, holding `train.jsonl` (`test.jsonl` for `--test`) under exactly that name.
    unless: {message: Validation set}
sources:
  - https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/tuner/datasets.py
  - https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/LORA.md
  - https://github.com/ml-explore/mlx-lm/pull/857
examples:
  - |
    ValueError: Training set not found or empty. Must provide training set for fine-tuning.
