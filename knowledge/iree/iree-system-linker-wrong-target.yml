id: iree-system-linker-wrong-target
title: the host's linker was used for another architecture's CPU code
runtime: iree
certainty: confirmed
match:
  - context: [{regex: 'Relocations in generic ELF|file in wrong format|unknown architecture of input file'}, {regex: 'Linking failed; escaped command line|failed to link executable'}]
cause: >-
  With `--iree-llvmcpu-link-embedded=false`, kernels are linked by the system linker, which is the host's unless another
  one is named.
steps:
  - Compile with `--iree-llvmcpu-link-embedded=true`, which needs no toolchain for the target.
  - Name the target's linker with `--iree-llvmcpu-system-linker-path=LINKER`.
reproduced_on: {iree: 3.14.0}
sources:
  - https://github.com/iree-org/iree/blob/main/compiler/plugins/target/LLVMCPU/LinkerTool.cpp
  - https://github.com/iree-org/iree/blob/main/compiler/plugins/target/LLVMCPU/LLVMTargetOptions.cpp
examples:
  - |
    /usr/bin/ld: /tmp/main_dispatch_0-ecabcc.o: Relocations in generic ELF (EM: 183)
    /usr/bin/ld: /tmp/main_dispatch_0-ecabcc.o: error adding symbols: file in wrong format
    Linking failed; escaped command line returned exit code 256:
    model.mlir:1:60: error: failed to link executable and generate target dylib
counterexamples:
  - |
    /usr/bin/ld: app.o: error adding symbols: file in wrong format
    collect2: error: ld returned 1 exit status
