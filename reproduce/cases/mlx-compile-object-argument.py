"""An object that holds an array, as a compiled function's argument."""

from types import SimpleNamespace

import mlx.core as mx
from _case import WORKAROUND

cache = SimpleNamespace(keys=mx.ones(2))
if WORKAROUND:
    mx.eval(mx.compile(lambda keys: keys + 1)(cache.keys))
else:
    mx.eval(mx.compile(lambda cache: cache.keys + 1)(cache))
