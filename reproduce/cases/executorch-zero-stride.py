"""An expanded tensor as the example input."""

import torch
from _case import WORKAROUND
from _executorch import relu_method

example = torch.ones(1, 4).expand(3, 4)
relu_method(example.contiguous() if WORKAROUND else example)
