"""A tensor whose size is read from the input."""

import torch
from _case import WORKAROUND
from _executorch import method_of
from _torch import Model


def filled(count: torch.Tensor) -> torch.Tensor:
    size = count.item()
    if WORKAROUND:
        torch._check(size <= 16)
    return torch.ones(size)


method_of(Model(filled), torch.tensor(4))
