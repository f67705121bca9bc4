"""A Vulkan target written as a triple."""

from _case import WORKAROUND
from _iree import compile_module

target = "rdna3" if WORKAROUND else "rdna3-unknown-linux"
compile_module("--iree-hal-target-device=vulkan", f"--iree-vulkan-target={target}")
