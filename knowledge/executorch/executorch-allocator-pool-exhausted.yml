id: executorch-allocator-pool-exhausted
title: a fixed memory pool of the ExecuTorch runner is too small for this model
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'Memory allocation failed: \d+B requested \(adjusted for alignment\)'}
  - message: {regex: '0x:?21\b|MemoryAllocationFailed'}
    context: {regex: 'Memory allocation failed: \d+B requested \(adjusted for alignment\)'}
cause: >-
  `MemoryAllocator` hands out parts of one buffer that the application supplies, and never grows it. The
  device may have plenty of memory left.
steps:
  - do: >-
      Raise `-DET_ARM_BAREMETAL_METHOD_ALLOCATOR_POOL_SIZE`, or `-DET_ARM_BAREMETAL_SCRATCH_TEMP_ALLOCATOR_POOL_SIZE`
      when it fails during inference.
    when: {mentions: {regex: 'arm_executor_runner|Ethos|Corstone'}}
  - Enlarge the buffer behind that `MemoryAllocator`, which is `method_allocator_pool` in the example runners.
  - do: Use `MallocMemoryAllocator` or the `Module` API, which need no fixed size.
    unless: {mentions: {regex: 'arm_executor_runner|Ethos|Corstone|Cortex-M'}}
sources:
  - https://github.com/pytorch/executorch/blob/main/runtime/core/memory_allocator.h
  - https://github.com/pytorch/executorch/blob/main/examples/arm/executor_runner/CMakeLists.txt
examples:
  - |
    E 00:00:00.020400 executorch:memory_allocator.h:107] Memory allocation failed: 6291456B requested (adjusted for alignment), 4180992B available
counterexamples:
  - |
    RuntimeError: [enforce fail at alloc_cpu.cpp:117] DefaultCPUAllocator: can't allocate memory: you tried to allocate 6291456000 bytes.
