id: iree-flag-renamed
title: the command uses a flag from another IREE version
runtime: iree
certainty: confirmed
match:
  - message: {regex: 'Unknown command line argument \W+iree-(hip-|llvm-|llvmcpu-enable-microkernels|mlir-to-vm|vulkan-target-triple|rocm-target-chip|hal-cuda-llvm)'}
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
  - |
    iree.compiler.tools.binaries.CompilerToolError: Error invoking IREE compiler tool iree-compile
    Error code: 1
    Diagnostics:
    iree-compile: Unknown command line argument '--iree-llvmcpu-taget-cpu=host'.  Try: 'iree-compile --help'
variants:
  - when:
      - message: {regex: 'argument \W+iree-hip-target\W'}
        versions: {iree: ">=3.1.0,<=3.11.0"}
    title: this compiler was built without the ROCm backend, which owns the flag
    cause: This release has `--iree-hip-target`, but only with the ROCm backend, which a source build leaves out by default.
    workaround: Build the compiler with `-DIREE_TARGET_BACKEND_ROCM=ON`.
    sources:
      - https://github.com/iree-org/iree/blob/v3.11.0/compiler/plugins/target/ROCM/ROCMTarget.cpp
      - https://github.com/iree-org/iree/blob/main/CMakeLists.txt
    examples:
      - |
        IREE compiler version 3.9.0

        iree.compiler.tools.binaries.CompilerToolError: Error invoking IREE compiler tool iree-compile
        Error code: 1
        Diagnostics:
        iree-compile: Unknown command line argument '--iree-hip-target=gfx1100'.  Try: 'iree-compile --help'
