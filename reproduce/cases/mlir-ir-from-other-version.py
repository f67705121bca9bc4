"""An operation under the name that it had until 2022."""

from _case import WORKAROUND
from _iree import CPU, compile_module, unary

operation = "tensor.empty()" if WORKAROUND else "linalg.init_tensor [4]"
compile_module(*CPU, source=unary(f"%y = {operation} : T"))
