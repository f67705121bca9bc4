id: mlir-dependent-dialect-not-loaded
title: a compiler pass builds an operation from a dialect that was never loaded
runtime: mlir
certainty: confirmed
match:
  - message: {regex: "Building op \\W?(?P<op>[\\w.]+)\\W? but it isn.t (known|registered) in this MLIRContext"}
cause: >-
  The pass, plugin or target did not declare that dialect as a dependency, so nothing loaded it. This is a compiler
  bug, fixed separately for each pass.
steps:
  - Update the compiler, since each pass with this bug is fixed separately.
  - In a pass of your own, add the dialect of `{op}` to `getDependentDialects`.
sources:
  - https://github.com/iree-org/iree/issues/16345
  - https://github.com/iree-org/iree/pull/17444
  - https://github.com/iree-org/iree/pull/21593
  - https://github.com/llvm/torch-mlir/pull/53
examples:
  - |
    LLVM ERROR: Building op `shape.shape_of` but it isn't known in this MLIRContext: the dialect may not be loaded or this operation hasn't been added by the dialect.
  - |
    iree.compiler.tools.binaries.CompilerToolError: Error invoking IREE compiler tool iree-compile
    Error code: -6
    Diagnostics:
    LLVM ERROR: Building op `tensor.empty` but it isn't registered in this MLIRContext: the dialect may not be loaded or this operation isn't registered by the dialect.
counterexamples:
  - |
    model.mlir:2:8: error: Dialect `mhlo' not found for custom op 'mhlo.abs'
