"""One name for a model with two outputs."""

import coremltools as ct
import torch
from _case import WORKAROUND
from _coreml import convert
from _torch import Model

model = Model(lambda x: x + 1 if WORKAROUND else (x + 1, x + 2))
convert(model, torch.ones(4), outputs=[ct.TensorType(name="first")])
