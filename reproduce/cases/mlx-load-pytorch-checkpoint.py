"""A file written by torch.save."""

import mlx.core as mx
import torch
from _case import WORKAROUND

torch.save({"weight": torch.ones(2)}, "weights.pt")
if WORKAROUND:
    print({name: mx.array(tensor.float().numpy()) for name, tensor in torch.load("weights.pt").items()})
else:
    mx.load("weights.pt")
