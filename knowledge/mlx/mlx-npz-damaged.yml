id: mlx-npz-damaged
title: the `.npz` file is missing, cut short or only a placeholder
runtime: mlx
certainty: suspected
match:
  - message: {regex: '\[load_npz\] Input must be a zip file'}
cause: >-
  An `.npz` is a zip archive, and MLX gives this message for any path that is not one, even a path that does not
  exist.
steps:
  - Check that the file exists at that path with its full size, and download it again (`git lfs pull` in a clone).
reproduced_on: {mlx: 0.32.5}
sources:
  - https://github.com/ml-explore/mlx/blob/main/python/src/load.cpp
examples:
  - |
    ValueError: [load_npz] Input must be a zip file or a file-like object that can be opened with zipfile.ZipFile
