"""Scaling eight pixels by 1.3."""

import torch
from _case import WORKAROUND
from _coreml import convert

target = {"size": (10, 10)} if WORKAROUND else {"scale_factor": 1.3}
convert(torch.nn.Upsample(mode="bilinear", **target), torch.ones(1, 3, 8, 8))
