"""A transposed array, saved as it is."""

import numpy as np
from _case import WORKAROUND
from _iree import CPU, compile_module, run_module, unary

array = np.ones((2, 2), np.float32).T
np.save("input.npy", np.ascontiguousarray(array) if WORKAROUND else array)
compile_module(*CPU, source=unary("%y = math.absf %x : T", "tensor<2x2xf32>"))
run_module("--input=@input.npy")
