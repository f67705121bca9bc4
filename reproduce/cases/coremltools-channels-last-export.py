"""An example image made with permute."""

import coremltools as ct
import torch
from _case import WORKAROUND

image = torch.ones(1, 8, 8, 3).permute(0, 3, 1, 2)
exported = torch.export.export(torch.nn.ReLU().eval(), (image.contiguous() if WORKAROUND else image,))
ct.convert(exported.run_decompositions({}))
