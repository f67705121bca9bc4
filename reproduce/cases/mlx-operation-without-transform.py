"""A gradient through a matrix inverse."""

import mlx.core as mx
from _case import WORKAROUND


def loss(x: mx.array) -> mx.array:
    return (x * mx.linalg.inv(mx.stop_gradient(x) if WORKAROUND else x, stream=mx.cpu)).sum()


mx.eval(mx.grad(loss)(mx.eye(3)))
