id: iree-flag-renamed
title: the command uses a flag from another IREE version
runtime: iree
certainty: confirmed
match:
  - message: {regex: 'Unknown command line argument \W+iree-(hip|llvm|mlir-to-vm|vulkan-target-triple|rocm-target-chip|hal-cuda-llvm)'}
  - message: {regex: 'flag \W(entry_function|function_input|module_file|driver)\W not recognized'}
cause: >-
  IREE's flags are not stable between releases, so commands from older guides stop working. The `--iree-hip-*` flags
  became `--iree-rocm-*` in 3.11.0, and their aliases were later removed.
steps:
  - do: Write `iree-rocm-` in place of `iree-hip-` in the flag's name.
    when: {message: {regex: 'argument \W+iree-hip-'}}
  - do: Write `iree-llvmcpu-` in place of `iree-llvm-` in the flag's name.
    when: {message: {regex: 'argument \W+iree-llvm-'}}
  - do: >-
      Write `function`, `input`, `module` and `device` in place of the flags `entry_function`, `function_input`,
      `module_file` and `driver`.
    when: {message: not recognized}
  - >-
    Take the flags from the current [deployment guide](https://iree.dev/guides/deployment-configurations/) for your
    target.
reproduced_on: {iree: 3.14.0}
sources:
  - https://github.com/iree-org/iree/pull/23420
  - https://github.com/iree-org/iree/pull/24381
  - https://github.com/iree-org/iree/blob/main/docs/website/docs/guides/deployment-configurations/index.md
examples:
  - |
    iree.compiler.tools.binaries.CompilerToolError: Error invoking IREE compiler tool iree-compile
    Error code: 1
    Diagnostics:
    iree-compile: Unknown command line argument '--iree-hip-target=gfx1100'.  Try: 'iree-compile --help'
  - |
    runtime/src/iree/base/tooling/flags.c:428: INVALID_ARGUMENT; flag 'entry_function' not recognized
counterexamples:
  - |
    runtime/src/iree/base/tooling/flags.c:428: INVALID_ARGUMENT; flag 'fuction' not recognized
