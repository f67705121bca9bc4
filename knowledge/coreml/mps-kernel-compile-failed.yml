id: mps-kernel-compile-failed
title: the Metal compiler fails to build an MPS kernel for a Core ML model
runtime: coreml
certainty: unknown
match:
  - message: [Unable to get MPS kernel, Compiler encountered an internal error]
  - message: {regex: 'MPSKey_Create internal error: Unable to get MPS kernel \w+\.?\W*$'}
  - frames: [MTLReportFailure, MPSKey_Compile]
  - frames: [MPSKey_Compile, GetPipelineStateForMPSKey]
  - message: XPC_ERROR_CONNECTION_INTERRUPTED
    context: Unable to get MPS kernel
unless:
  - frames: [libtorch]
cause: >-
  The Metal compiler service fails while it builds a Metal Performance Shaders kernel for the GPU, and MPS
  asserts. Why is not known: it depends on the device (an iPhone 13 Pro fails where a 14 and a 15 work),
  and it also happens without ExecuTorch.
steps:
  - Keep the model off the GPU by setting its compute units to `CPU_ONLY` or `CPU_AND_NE`.
sources:
  - https://github.com/pytorch/executorch/issues/3712
examples:
  - |
    Compiler failed with XPC_ERROR_CONNECTION_INTERRUPTED
    /Library/Caches/com.apple.xbs/Sources/MetalPerformanceShaders/MPSCore/Utility/MPSLibrary.mm:491: failed assertion `MPSLibrary::MPSKey_Create internal error: Unable to get MPS kernel NDArrayVectorMatrixMultiply. Error: Compiler encountered an internal error
  - |
    Exception Type:  EXC_CRASH (SIGABRT)

    Thread 2 Crashed:
    0   libsystem_c.dylib   0x1a2b01ea8 __assert_rtn + 284
    1   Metal               0x1b40c2198 MTLReportFailure + 464
    2   MPSCore             0x1c11ad824 MPSLibrary::MPSKey_Compile + 1780
    3   MPSCore             0x1c1230d58 MPSLibrary::GetPipelineStateForMPSKey + 312
    4   MPSNDArray          0x1c2051c10 <redacted> + 96
counterexamples:
  - |
    MTLCompiler: Compilation failed with XPC_ERROR_CONNECTION_INTERRUPTED on 3 try
    Fatal error: could not build the render pipeline
  - |
    /Library/Caches/com.apple.xbs/Sources/MetalPerformanceShaders/MPSCore/Types/MPSNDArray.mm:829: failed assertion `[MPSNDArray, initWithBuffer:descriptor:] Error: buffer is not large enough. Must be 4096 bytes
  - |
    MPSGraphExecutable.mm:5036: failed assertion `Error: MLIR pass manager failed'
