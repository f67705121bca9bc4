"""Selecting the positive elements."""

import mlx.core as mx
import numpy as np
from _case import WORKAROUND

x = mx.array([1, -1, 2])
mx.eval(x[mx.array(np.flatnonzero(x > 0)) if WORKAROUND else x > 0])
