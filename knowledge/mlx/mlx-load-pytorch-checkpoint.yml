id: mlx-load-pytorch-checkpoint
title: '`mx.load` does not read PyTorch checkpoints'
runtime: mlx
certainty: confirmed
match:
  - message: {regex: '\[load\] Unknown file format (pt|pth|bin|ckpt)\b'}
cause: It reads `.safetensors`, `.npz`, `.npy` and `.gguf`, chosen by the file's extension.
steps:
  - Load the file with `torch.load`, and convert each tensor with `mx.array(tensor.float().numpy())`.
  - Download the model's `.safetensors` weights, where it has them.
reproduced_on: {mlx: 0.32.5}
sources:
  - https://github.com/ml-explore/mlx/blob/main/python/src/load.cpp
  - https://github.com/ml-explore/mlx/blob/main/docs/src/usage/saving_and_loading.rst
examples:
  - |
    ValueError: [load] Unknown file format pt
