id: executorch-temp-allocator-too-small
title: a kernel or delegate needs scratch memory that the runner does not provide
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'No temp allocator provided|Failed to allocate temp memory\. Bytes requested|Failed to allocate scratch buffer of \d+ bytes from temp_allocator'}
  - message: {regex: '0x:?2[01]\b|Check failed'}
    context: {regex: 'No temp allocator provided|Failed to allocate temp memory\. Bytes requested|Failed to allocate scratch buffer of \d+ bytes from temp_allocator'}
outranks: [executorch-allocator-pool-exhausted]
cause: >-
  Scratch memory comes from a third allocator of `MemoryManager`, apart from the method allocator and the planned
  buffers.
steps:
  - do: Raise `-DET_ARM_BAREMETAL_SCRATCH_TEMP_ALLOCATOR_POOL_SIZE` to at least the bytes requested.
    when: {context: {regex: 'Ethos|arm_executor_runner'}}
  - Give `MemoryManager` a large enough temp allocator as its third argument.
sources:
  - https://github.com/pytorch/executorch/blob/main/runtime/kernel/kernel_runtime_context.h
  - https://github.com/pytorch/executorch/blob/main/backends/arm/runtime/EthosUBackend.cpp
  - https://github.com/pytorch/executorch/blob/main/examples/arm/executor_runner/CMakeLists.txt
examples:
  - |
    E 00:00:00.004100 executorch:EthosUBackend.cpp:120] Failed to allocate scratch buffer of 2526480 bytes from temp_allocator
counterexamples:
  - |
    E 00:00:00.004100 executorch:memory_allocator.h:120] Memory allocation failed: 6291456B requested (adjusted for alignment), 4180992B available
