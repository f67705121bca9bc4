"""Rebuilding an ML Program from its spec alone."""

import coremltools as ct
import torch
from _case import WORKAROUND
from _coreml import convert

model = convert(torch.nn.Linear(4, 4), torch.ones(1, 4))
ct.models.MLModel(model.get_spec(), weights_dir=model.weights_dir if WORKAROUND else None)
