"""Adaptive pooling of a flexible input."""

import coremltools as ct
import torch
from _case import WORKAROUND
from _coreml import convert

side = 9 if WORKAROUND else ct.RangeDim(4, 32)
convert(torch.nn.AdaptiveAvgPool2d(3), torch.ones(1, 3, 9, 9), inputs=[ct.TensorType(shape=(1, 3, side, side))])
