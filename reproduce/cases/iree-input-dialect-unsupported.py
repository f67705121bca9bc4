"""A model in MHLO."""

from _case import WORKAROUND
from _iree import CPU, compile_module, unary

dialect = "stablehlo" if WORKAROUND else "mhlo"
compile_module(*CPU, source=unary(f"%y = {dialect}.abs %x : T"))
