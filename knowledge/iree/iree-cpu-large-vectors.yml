id: iree-cpu-large-vectors
title: CPU code generation left an operation with vectors too large to compile
runtime: iree
certainty: symptom
match:
  - message: One or more operations with large vector sizes
cause: >-
  The compiler stops when an operation in a dispatch was not tiled down to a sensible vector size. These are gaps in
  the compiler's tiling, fixed one pattern at a time.
steps:
  - Try the newest IREE release, since these gaps in tiling are fixed one pattern at a time.
  - Compile with `--iree-llvmcpu-fail-on-large-vector=false` to skip the check, at the risk of a very long compilation.
  - do: >-
      Attach the failing dispatch, which `--iree-hal-dump-executable-sources-to=FOLDER` writes, with your full command.
    look_further: true
sources:
  - https://github.com/iree-org/iree/issues/18677
  - https://github.com/iree-org/iree/issues/19183
  - https://github.com/iree-org/iree/blob/main/compiler/src/iree/compiler/Codegen/LLVMCPU/Passes.cpp
examples:
  - |
    model.mlir:21:12: error: One or more operations with large vector sizes (8192 bytes) were found:
counterexamples:
  - |
    model.mlir:42:10: error: 'func.func' op exceeded stack allocation limit of 32768 bytes for function. Got 65536 bytes
