id: iree-cross-compile-host-cpu
title: the CPU name does not belong to the target triple's architecture
runtime: iree
certainty: confirmed
match:
  - context: Unknown CPU for target architecture
cause: The CPU `host` means the processor of the machine that compiles, whatever the triple says.
steps:
  - >-
    When cross-compiling, pass `--iree-llvmcpu-target-cpu=generic`, or the name of the device's own processor, in place
    of `host`.
sources:
  - https://github.com/iree-org/iree/blob/main/compiler/plugins/target/LLVMCPU/ResolveCPUAndCPUFeatures.cpp
  - https://github.com/iree-org/iree/blob/main/docs/website/docs/guides/deployment-configurations/cpu.md
examples:
  - |
    iree.compiler.tools.binaries.CompilerToolError: Error invoking IREE compiler tool iree-compile
    Error code: 1
    Diagnostics:
    Unknown CPU for target architecture aarch64.
    List of accepted CPUs: a64fx, ampere1, generic
