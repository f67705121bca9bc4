"""A list of NumPy arrays."""

import mlx.core as mx
import numpy as np
from _case import WORKAROUND

rows = [np.ones(2, dtype=np.float32)] * 2
mx.array(np.asarray(rows) if WORKAROUND else rows)
