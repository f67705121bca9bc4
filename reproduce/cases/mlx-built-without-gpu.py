"""Code that assumes a GPU, on the CPU build."""

import mlx.core as mx
from _case import WORKAROUND

if not WORKAROUND or mx.metal.is_available():
    mx.set_default_device(mx.gpu)
