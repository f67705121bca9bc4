"""A float32 mask for half-precision attention."""

import mlx.core as mx
from _case import WORKAROUND

x, mask = mx.ones((1, 2, 3, 8), mx.float16), mx.zeros((3, 3))
mx.eval(mx.fast.scaled_dot_product_attention(x, x, x, scale=1, mask=mask.astype(x.dtype) if WORKAROUND else mask))
