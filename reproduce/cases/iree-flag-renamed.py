"""An input under the flag's old name."""

from _case import WORKAROUND
from _iree import CPU, compile_module, run_module

compile_module(*CPU)
run_module("--input=4xf32=1" if WORKAROUND else "--function_input=4xf32=1")
