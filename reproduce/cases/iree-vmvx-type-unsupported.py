"""Half precision on VMVX."""

from _case import WORKAROUND
from _iree import CPU, compile_module, unary

VMVX = ("--iree-hal-target-device=local", "--iree-hal-local-target-device-backends=vmvx")

compile_module(*(CPU if WORKAROUND else VMVX), source=unary("%y = arith.addf %x, %x : T", "tensor<4xf16>"))
