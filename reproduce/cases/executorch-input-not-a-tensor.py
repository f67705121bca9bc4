"""A NumPy array as input."""

import numpy as np
import torch
from _case import WORKAROUND
from _executorch import relu_method

value = np.ones(4, dtype=np.float32)
relu_method(torch.ones(4)).execute([torch.as_tensor(value) if WORKAROUND else value])
