"""A model that returns a dict."""

import torch
from _case import WORKAROUND
from _coreml import convert
from _torch import Model

model = Model(lambda x: {"out": x + 1})
convert(Model(lambda x: model(x)["out"]) if WORKAROUND else model, torch.ones(4))
