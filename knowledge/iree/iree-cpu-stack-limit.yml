id: iree-cpu-stack-limit
title: a CPU kernel needs more stack than the compiler allows
runtime: iree
certainty: symptom
match:
  - message: {regex: 'exceeded stack allocation limit of \d+ bytes for function'}
  - message: expected total size of stack allocation is not greater than
cause: >-
  Temporary buffers inside a dispatch live on the stack, and the compiler caps them. A large one usually means that
  an operation was not tiled or fused as intended, which is fixed one pattern at a time.
steps:
  - Try the newest IREE release, since an oversized buffer usually comes from a gap in tiling.
  - >-
    For a small excess, raise `--iree-llvmcpu-stack-allocation-limit=BYTES` to the next power of two, within the stack
    size of the runtime's threads.
  - do: >-
      Attach the failing dispatch, which `--iree-hal-dump-executable-sources-to=FOLDER` writes, with your full command.
    look_further: true
sources:
  - https://github.com/iree-org/iree/issues/18776
  - https://github.com/iree-org/iree/issues/11447
  - https://github.com/iree-org/iree/blob/main/compiler/src/iree/compiler/Codegen/LLVMCPU/LLVMCPUCheckIRBeforeLLVMConversion.cpp
examples:
  - |
    model.mlir:42:10: error: 'func.func' op exceeded stack allocation limit of 32768 bytes for function. Got 65536 bytes
counterexamples:
  - |
    model.mlir:5:10: error: 'func.func' op uses 229376 bytes of shared memory; exceeded the limit of 65536 bytes
