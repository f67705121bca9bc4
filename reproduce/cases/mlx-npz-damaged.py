"""The path of an archive that was never written."""

import mlx.core as mx
from _case import WORKAROUND

if WORKAROUND:
    mx.savez("weights.npz", weight=mx.ones(2))
mx.load("weights.npz")
