id: executorch-mlock-failed
title: the system will not lock the whole model into memory
runtime: executorch
certainty: confirmed
match:
  - message: {regex: '\(off=0x\w+\): mlock\(.{1,40}\) failed'}
  - message: {regex: '0x:?10\b'}
    context: {regex: '\(off=0x\w+\): mlock\(.{1,40}\) failed'}
unless:
  # `MmapUseMlockIgnoreErrors` logs the failure and goes on.
  - context: Ignoring mlock error
cause: '`MmapUseMlock` pins the mapped file in RAM, and the limit for locked memory is often far below the free memory.'
steps:
  - Load with `Module::LoadMode::Mmap` or `MmapUseMlockIgnoreErrors`, which do not need the lock.
sources:
  - https://github.com/pytorch/executorch/blob/main/extension/data_loader/mmap_data_loader.cpp
  - https://github.com/pytorch/executorch/blob/main/.wiki/backends/vulkan/known-issues.md
examples:
  - |
    E 00:00:00.004100 executorch:mmap_data_loader.cpp:120] File model.pte (off=0x0): mlock(0x7f10000000, 1048576000) failed: Out of memory (12)
counterexamples:
  - |
    warning: failed to mlock 1048576-byte buffer (after previously locking 0 bytes): Cannot allocate memory
  - |
    D 00:00:00.004100 executorch:mmap_data_loader.cpp:120] Ignoring mlock error for file model.pte (off=0x0): mlock(0x7f10000000, 1048576000) failed: Out of memory (12)
    RuntimeError: method->execute() failed with error 0x10
