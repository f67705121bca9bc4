"""An image in PyTorch's order of axes."""

import mlx.core as mx
from _case import WORKAROUND
from mlx import nn

image = mx.ones((1, 3, 16, 16))
mx.eval(nn.Conv2d(3, 8, 3)(image.transpose(0, 2, 3, 1) if WORKAROUND else image))
