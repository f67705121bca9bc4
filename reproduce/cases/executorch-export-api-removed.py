"""The export call of older tutorials."""

import torch
from _case import WORKAROUND

if WORKAROUND:
    from torch.export import export
else:
    from torch.export import export_for_training as export
export(torch.nn.ReLU(), (torch.ones(4),)).module()
