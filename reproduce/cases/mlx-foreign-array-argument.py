"""A NumPy array as a layer's input."""

import mlx.core as mx
import numpy as np
from _case import WORKAROUND
from mlx import nn

x = np.ones((1, 2), dtype=np.float32)
mx.eval(nn.Linear(2, 2)(mx.array(x) if WORKAROUND else x))
