"""A module made from a function, for cases whose model is one line."""

from collections.abc import Callable

import torch


class Model(torch.nn.Module):
    def __init__(self, function: Callable[..., object]) -> None:
        super().__init__()
        self.function = function

    def forward(self, *inputs: object) -> object:
        return self.function(*inputs)
