id: pytorch-host-oom
title: PyTorch could not allocate main memory
runtime: pytorch
certainty: symptom
match:
  - message: {regex: 'DefaultCPUAllocator: (not enough memory|can.t allocate memory)'}
redundant_if:
  # Asking for less memory is no answer to a leak, or to a release that needs more than the last.
  - title: {regex: '(?i)\bleak|regression|\b(after|since|post) (\w+ )?(upgrad|updat)|\b(previous|older|earlier) (build|version|release)'}
cause: >-
  A tensor did not fit in the host's RAM, or in the process's limit. GPU settings have no bearing on it.
steps:
  - do: >-
      Check the shapes at the traceback's last line: the size asked for is 100 GB or more.
    when: {message: {regex: 'allocate \d{12,} bytes'}}
  - Use a smaller batch or data type, or add RAM or swap. GPU settings have no bearing on it.
  - do: Raise the container's memory limit.
    when: {facts: {host: container}}
sources:
  - https://github.com/pytorch/pytorch/blob/main/c10/core/impl/alloc_cpu.cpp
examples:
  - |
    RuntimeError: [enforce fail at alloc_cpu.cpp:127] err == 0. DefaultCPUAllocator: can't allocate memory: you tried to allocate 70368744177664 bytes. Error code 12 (Cannot allocate memory)
counterexamples:
  - |
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
