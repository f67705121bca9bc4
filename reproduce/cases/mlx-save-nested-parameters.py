"""Saving a model's tree of parameters as it is."""

import mlx.core as mx
from _case import WORKAROUND
from mlx import nn
from mlx.utils import tree_flatten

parameters = nn.Sequential(nn.Linear(2, 2)).parameters()
mx.save_safetensors("weights", dict(tree_flatten(parameters)) if WORKAROUND else parameters)
