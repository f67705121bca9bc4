"""Code for Android on ARM, linked by this machine's linker."""

from _case import WORKAROUND
from _iree import compile_module

compile_module(
    "--iree-hal-target-backends=llvm-cpu",
    "--iree-llvmcpu-target-triple=aarch64-linux-android29",
    "--iree-llvmcpu-target-cpu=generic",
    f"--iree-llvmcpu-link-embedded={str(WORKAROUND).lower()}",
)
