id: iree-cross-compile-host-cpu
title: the CPU name does not belong to the target triple's architecture
runtime: iree
certainty: confirmed
match:
  - context: Unknown CPU for target architecture
cause: >-
  LLVM has no CPU of this name for the triple's architecture. The name may be misspelt, or be `host`, which means the
  processor of the machine that compiles, whatever the triple says.
steps:
  - >-
    Pass `--iree-llvmcpu-target-cpu=generic`, or LLVM's name for the device's own processor; `host` does not work when
    cross-compiling.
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
