"""A call to a kernel of the exporting framework."""

from _case import WORKAROUND
from _iree import CPU, compile_module, unary

operation = "abs %x : T" if WORKAROUND else "custom_call @lapack_sgetrf(%x) : (T) -> T"
compile_module(*CPU, source=unary(f"%y = stablehlo.{operation}"))
