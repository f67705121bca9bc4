"""Another number than the one that the program was exported with."""

import torch
from _case import WORKAROUND
from _executorch import method_of
from _torch import Model

example, given = (torch.tensor(2), torch.tensor(3)) if WORKAROUND else (2, 3)
method_of(Model(torch.mul), torch.ones(4), example).execute([torch.ones(4), given])
