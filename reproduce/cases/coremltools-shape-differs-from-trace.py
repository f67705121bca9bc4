"""Declaring channels last for a model traced with channels first."""

import coremltools as ct
import torch
from _case import WORKAROUND
from _coreml import convert

example = torch.ones(1, 3, 8, 8)
convert(torch.nn.Conv2d(3, 4, 3), example, inputs=[ct.TensorType(shape=example.shape if WORKAROUND else (1, 8, 8, 3))])
