id: mlx-lm-dataset-smaller-than-batch
title: one of the data splits has fewer examples than a batch
runtime: mlx
certainty: confirmed
match:
  - message: {regex: 'Dataset must have at least batch_size=\d+ examples but only has (?P<count>\d+)'}
cause: >-
  The check applies to each split, and validation runs first, so a small `valid.jsonl` stops training on a large set.
steps:
  - Add examples to `valid.jsonl`, which is checked too, or lower `--batch-size` to {count}.
sources:
  - https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/tuner/trainer.py
examples:
  - |
    ValueError: Dataset must have at least batch_size=4 examples but only has 2.
