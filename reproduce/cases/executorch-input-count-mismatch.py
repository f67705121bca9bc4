"""One input for a program exported with two."""

import torch
from _case import WORKAROUND
from _executorch import method_of
from _torch import Model

x = torch.ones(4)
method_of(Model(torch.add), x, torch.ones(4)).execute([x, x] if WORKAROUND else [x])
