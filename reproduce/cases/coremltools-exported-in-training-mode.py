"""Batch norm that was never put in evaluation mode."""

import coremltools as ct
import torch
from _case import WORKAROUND

model = torch.nn.BatchNorm2d(3).train(not WORKAROUND)
ct.convert(torch.export.export(model, (torch.ones(1, 3, 4, 4),)).run_decompositions({}))
