id: pytorch-dataloader-shm
title: the DataLoader's workers ran out of shared memory
runtime: pytorch
certainty: confirmed
match:
  - message: {regex: 'DataLoader worker \(pid.{0,24}\) is killed by signal: Bus error'}
  - message: Unexpected bus error encountered in worker
  - message: {regex: 'DataLoader worker \(pid\(s\).{0,80}\) exited unexpectedly'}
    context: {any: [Unexpected bus error encountered in worker, 'is killed by signal: Bus error']}
  - message: {regex: 'unable to (write to|allocate shared memory\(shm\) for) file </torch_\w+>: No space left'}
  - type: Empty
    context: {any: [Unexpected bus error encountered in worker, 'is killed by signal: Bus error']}
cause: >-
  Loader workers hand batches over through `/dev/shm`, and it filled up. Docker gives a container only 64 MB by
  default.
steps:
  - do: >-
      Create the container anew with a larger `--shm-size`, or with `--ipc=host`: Docker's default is 64 MB.
    when: {facts: {host: container}}
    unless: {settings: {--ipc: host}}
  - Use fewer workers; `num_workers=0` avoids shared memory. `df -h /dev/shm` shows how full it gets.
sources:
  - https://github.com/pytorch/pytorch/issues/5040
  - https://github.com/nianticlabs/simplerecon/issues/3
  - https://github.com/microsoft/RepPoints/issues/18
  - https://github.com/pytorch/pytorch/issues/26009
examples:
  - |
    RuntimeError: DataLoader worker (pid 4121) is killed by signal: Bus error. It is possible that dataloader's workers are out of shared memory. Please try to raise your shared memory limit.
  - |
    ERROR: Unexpected bus error encountered in worker. This might be caused by insufficient shared memory (shm).
counterexamples:
  - |
    RuntimeError: DataLoader worker (pid 4121) is killed by signal: Killed.
  - |
    RuntimeError: DataLoader worker (pid 4121) is killed by signal: Segmentation fault.
