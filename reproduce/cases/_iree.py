"""IREE's command-line tools, run as a user runs them: the first failure ends the script."""

import subprocess
import sys
from pathlib import Path

CPU = (
    "--iree-hal-target-device=local",
    "--iree-hal-local-target-device-backends=llvm-cpu",
    "--iree-llvmcpu-target-cpu=host",
)
ABS = """
func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
  %y = math.absf %x : tensor<4xf32>
  return %y : tensor<4xf32>
}
"""


def unary(body: str, tensor: str = "tensor<4xf32>") -> str:
    """A module whose `main` gives the `%y` that `body` makes from `%x`. In `body`, `T` stands for their type."""
    return f"func.func @main(%x: T) -> T {{\n  {body}\n  return %y : T\n}}\n".replace("T", tensor)


def tool(name: str, *arguments: str) -> None:
    print("$", name, *arguments)
    if status := subprocess.call([Path(sys.executable).with_name(name), *arguments]):
        sys.exit(status)


def compile_module(*flags: str, source: str = ABS) -> None:
    Path("model.mlir").write_text(source)
    tool("iree-compile", "model.mlir", "-o", "model.vmfb", *flags)


def run_module(*flags: str, module: str = "model.vmfb", function: str = "main") -> None:
    tool("iree-run-module", f"--module={module}", f"--function={function}", *flags)
