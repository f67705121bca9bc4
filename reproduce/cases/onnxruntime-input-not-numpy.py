"""A PyTorch tensor as an input."""

import torch
from _case import WORKAROUND
from _onnx import model, session

tensor = torch.ones(1, 4)
session(model()).run(None, {"x": tensor.numpy() if WORKAROUND else tensor})
