"""The reciprocal of a flexible size."""

import coremltools as ct
import torch
from _case import WORKAROUND
from _coreml import convert
from _torch import Model

model = Model(lambda x: x * (1 / (x.shape[1] * 1.0 if WORKAROUND else x.shape[1])))
convert(model, torch.ones(1, 4), inputs=[ct.TensorType(shape=(1, ct.RangeDim(2, 8)))])
