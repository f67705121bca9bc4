"""An input without a rank."""

from _case import WORKAROUND
from _iree import CPU, compile_module, unary

compile_module(*CPU, source=unary("%y = math.absf %x : T", "tensor<?xf32>" if WORKAROUND else "tensor<*xf32>"))
