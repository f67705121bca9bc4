"""Batch norm that was never put in evaluation mode."""

import torch
from _case import WORKAROUND
from _executorch import method_of

model = torch.nn.BatchNorm2d(3)
method_of(model.eval() if WORKAROUND else model, torch.ones(1, 3, 4, 4))
