id: mlx-safetensors-damaged
title: a file that MLX loads is incomplete, or is not in safetensors format
runtime: mlx
certainty: confirmed
match:
  - message: {regex: '\[load_safetensors\] (Invalid json header length|Tensor .{1,200} exceeding the size of the file)'}
  - message: {regex: '\[load_safetensors\] The JSON header is \d+ bytes long but the file is only|\[read\] Unable to read (\d+ bytes )?from file'}
cause: >-
  The header's length or a tensor's offsets do not fit the file, as with an interrupted download or a Git
  LFS pointer.
steps:
  - Compare the file's size with the original's, and download it again (`git lfs pull` in a clone).
sources:
  - https://github.com/ml-explore/mlx/blob/main/mlx/io/safetensors.cpp
examples:
  - |
    RuntimeError: [read] Unable to read from file.
  - |
    RuntimeError: [load_safetensors] Invalid json header length file /home/user/models/example/model.safetensors
counterexamples:
  - |
    RuntimeError: [load_safetensors] Failed to open file /home/user/models/example/model.safetensors
