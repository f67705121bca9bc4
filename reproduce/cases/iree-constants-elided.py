"""A module that was printed without its weights."""

from _case import WORKAROUND
from _iree import CPU, compile_module, unary

weights = "dense<[1.0, 2.0, 3.0, 4.0]>" if WORKAROUND else "dense_resource<__elided__>"
compile_module(*CPU, source=unary(f"%w = arith.constant {weights} : T\n  %y = arith.addf %x, %w : T"))
