"""The gradient of a loss for each example."""

import mlx.core as mx
from _case import WORKAROUND
from mlx import nn


def loss(logits: mx.array) -> mx.array:
    return nn.losses.cross_entropy(logits, mx.array([0, 1]), reduction="mean" if WORKAROUND else "none")


mx.eval(mx.grad(loss)(mx.ones((2, 4))))
