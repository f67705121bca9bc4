id: iree-cpu-unbounded-stack
title: a CPU kernel needs a temporary buffer whose size is not known
runtime: iree
certainty: symptom
match:
  - message: {regex: 'expected no (unbounded stack allocations|stack allocations without upper bound)'}
cause: >-
  Temporary buffers inside a dispatch live on the stack. One that depends on a dynamic dimension was not tiled or fused
  away, so the compiler cannot bound it.
steps:
  - Export the model with static shapes, which gives the buffer a size.
  - >-
    Compile with `--iree-llvmcpu-fail-on-out-of-bounds-stack-allocation=false` to skip the check; a large input can then
    overflow the stack.
sources:
  - https://github.com/iree-org/iree/blob/main/compiler/src/iree/compiler/Codegen/LLVMCPU/LLVMCPUCheckIRBeforeLLVMConversion.cpp
examples:
  - |
    model.mlir:12:10: error: 'memref.alloca' op expected no unbounded stack allocations
counterexamples:
  - |
    model.mlir:42:10: error: 'func.func' op exceeded stack allocation limit of 32768 bytes for function. Got 65536 bytes
