"""Indices as an input whose dtype is not declared."""

import coremltools as ct
import numpy as np
import torch
from _case import WORKAROUND
from _coreml import convert
from _torch import Model

inputs = [ct.TensorType(shape=(1, 4)), ct.TensorType(shape=(1, 2), dtype=np.int32 if WORKAROUND else None)]
convert(Model(lambda x, index: torch.gather(x, 1, index)), torch.ones(1, 4), torch.ones(1, 2).long(), inputs=inputs)
