"""An operator on a dtype that the Edge dialect does not list for it."""

import torch
from _case import WORKAROUND
from _executorch import method_of
from _torch import Model

method_of(Model(lambda x: torch.relu(x.float() if WORKAROUND else x)), torch.ones(4, dtype=torch.uint16))
