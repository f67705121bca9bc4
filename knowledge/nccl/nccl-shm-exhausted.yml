id: nccl-shm-exhausted
title: NCCL ran out of space in `/dev/shm`
runtime: nccl
certainty: confirmed
match:
  - message: {regex: 'failed to extend /dev/shm/nccl-'}
  - message: {regex: 'Error while creating shared memory segment (/dev/shm/)?nccl-'}
  - message: {regex: 'NCCL|nccl|posix_fallocate'}
    context: {regex: 'failed to extend /dev/shm/nccl-|Error while creating shared memory segment (/dev/shm/)?nccl-'}
unless:
  - context: {regex: 'Cuda failure (\d+ )?.invalid argument'}
cause: >-
  NCCL could not create its shared-memory buffers because `/dev/shm` is too small or full, as with a container's 64 MB
  default.
steps:
  - do: Mount a memory-backed `emptyDir` on the pod's `/dev/shm`.
    when: {mentions: {regex: '(?i)kubernetes|\bk8s\b|kubectl'}}
  - do: Raise the container's `--shm-size`.
    when: {settings: {--shm-size: true}}
    unless: {settings: {--ipc: host}}
  - do: >-
      Start the container with `--shm-size=1g` or more: the default is 64 MB.
    unless:
      - settings: {--ipc: host}
      - settings: {--shm-size: true}
      - mentions: {regex: '(?i)kubernetes|\bk8s\b|kubectl'}
  - Delete stale `nccl-*` files in `/dev/shm`.
  - Set `NCCL_SHM_DISABLE=1`, possibly at some cost in speed.
sources:
  - https://github.com/NVIDIA/nccl/issues/525
  - https://github.com/NVIDIA/nccl/issues/342
  - https://github.com/pytorch/ci-infra/pull/490
  - https://github.com/vllm-project/vllm/issues/1710
  - https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/runtime_and_mpi_issues.rst
examples:
  - |
    node1:212:240 [1] include/shm.h:28 NCCL WARN Call to posix_fallocate failed : No space left on device
    node1:212:240 [1] include/shm.h:48 NCCL WARN Error while creating shared memory segment nccl-shm-recv-5d2c1a-0-0-1 (size 9637888)
  - |
    node1:212:240 [1] misc/shmutils.cc:72 NCCL WARN Error: failed to extend /dev/shm/nccl-Xq3v8a to 9637892 bytes
  - |
    torch.distributed.DistBackendError: NCCL error in: ../torch/csrc/distributed/c10d/NCCLUtils.hpp:275, unhandled system error (run with NCCL_DEBUG=INFO for details), NCCL version 2.20.5
    ncclSystemError: System call (e.g. socket, malloc) or external library call failed or device error.
    Last error:
    Error while creating shared memory segment /dev/shm/nccl-Xq3v8a (size 9637888)
counterexamples:
  - |
    node1:212:240 [1] misc/shmutils.cc:93 NCCL WARN Error while attaching to shared memory segment /dev/shm/nccl-Xq3v8a (size 0), error: No such file or directory (2)
  - |
    node1:212:240 [1] misc/shmutils.cc:100 NCCL WARN Cuda failure 'invalid argument'
    node1:212:240 [1] misc/shmutils.cc:113 NCCL WARN Error while creating shared memory segment /dev/shm/nccl-Xq3v8a (size 9637888)
