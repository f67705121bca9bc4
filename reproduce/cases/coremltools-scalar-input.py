"""An input without dimensions."""

import torch
from _case import WORKAROUND
from _coreml import convert

convert(torch.nn.ReLU(), torch.tensor([1.0] if WORKAROUND else 1.0))
