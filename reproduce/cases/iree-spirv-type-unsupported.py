"""64-bit floats for the default Vulkan target."""

from _case import WORKAROUND
from _iree import compile_module, unary

demote = f"--iree-input-demote-f64-to-f32={str(WORKAROUND).lower()}"
compile_module("--iree-hal-target-device=vulkan", demote, source=unary("%y = arith.addf %x, %x : T", "tensor<4xf64>"))
