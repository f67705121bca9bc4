"""A channels-last image input."""

import coremltools as ct
import torch
from _case import WORKAROUND
from _coreml import convert
from _torch import Model

model = Model(lambda x: x.permute(0, 2, 3, 1).relu() if WORKAROUND else x.relu())
shape = (1, 3, 8, 8) if WORKAROUND else (1, 8, 8, 3)
convert(model, torch.ones(shape), inputs=[ct.ImageType(shape=shape)])
