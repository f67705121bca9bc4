id: iree-executable-linking-crash
title: the compiler crashes while it merges the kernels into one executable
runtime: iree
certainty: suspected
match:
  - frames: [{regex: 'iree_compiler::(\S*::)?(linkExecutablesInto|mergeModuleInto)'}]
unless:
  # Another function of the same name merges whole programs and built-in kernels.
  - frames: [{regex: 'mergeSourceModuleInto|InlineExecutablesPass|ireeLinkRunMain'}]
cause: >-
  Linking is an optimisation that runs after every kernel has compiled. It has failed on programs with several targets,
  and on a GPU variant without a module (fixed in 3.5.0).
steps:
  - Compile with `--iree-hal-link-executables=false`, which keeps the kernels apart.
  - do: Upgrade to IREE 3.5.0 or later, which fixes one such crash.
    unless: {versions: {iree: ">=3.5.0"}}
sources:
  - https://github.com/iree-org/iree/pull/21027
  - https://github.com/iree-org/iree/issues/15758
  - https://github.com/iree-org/iree/blob/main/compiler/src/iree/compiler/Dialect/HAL/Transforms/Passes.cpp
examples:
  - |
    Stack dump:
    0.	Program arguments: iree-compile model.mlir -o model.vmfb
     #0 0x00007f1530974c52 llvm::sys::PrintStackTrace(llvm::raw_ostream&, int) (libIREECompiler.so+0x20e3c52)
     #1 0x00007f1533a9767c mlir::iree_compiler::mergeModuleInto(mlir::Operation*, mlir::Operation*) (libIREECompiler.so+0x529767c)
counterexamples:
  - |
    Stack dump:
    0.	Program arguments: iree-link a.mlir --link-module=b.mlir
     #0 0x00007f1530974c52 llvm::sys::PrintStackTrace(llvm::raw_ostream&, int) (libIREECompiler.so+0x2074c52)
     #1 0x00007f1533a11200 mlir::iree_compiler::mergeModuleInto(mlir::Operation*, mlir::Operation*, mlir::OpBuilder&) (libIREECompiler.so+0x5111200)
     #2 0x00007f1530a04410 ireeLinkRunMain (libIREECompiler.so+0x2104410)
