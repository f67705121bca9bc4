"""A slice in a function compiled for any shape."""

import mlx.core as mx
from _case import WORKAROUND

mx.eval(mx.compile(lambda x: x[1:], shapeless=not WORKAROUND)(mx.ones(3)))
