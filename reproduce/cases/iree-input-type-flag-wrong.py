"""StableHLO, declared as TOSA."""

from _case import WORKAROUND
from _iree import CPU, compile_module, unary

declared = "auto" if WORKAROUND else "tosa"
compile_module(*CPU, f"--iree-input-type={declared}", source=unary("%y = stablehlo.abs %x : T"))
