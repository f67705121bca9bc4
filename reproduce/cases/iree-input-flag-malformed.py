"""Two values for a tensor of four."""

from _case import WORKAROUND
from _iree import CPU, compile_module, run_module

compile_module(*CPU)
run_module("--input=4xf32=1,2,3,4" if WORKAROUND else "--input=4xf32=1,2")
