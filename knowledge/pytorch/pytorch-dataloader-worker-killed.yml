id: pytorch-dataloader-worker-killed
title: the system killed a DataLoader worker, most likely for lack of RAM
runtime: pytorch
certainty: suspected
match:
  - message: {regex: 'DataLoader worker \(pid.{0,24}\) is killed by signal: Killed'}
cause: >-
  Each worker holds its own batches and, over time, its own copy of the dataset's Python objects. When RAM or the
  job's limit runs out, the kernel kills one.
steps:
  - Lower `num_workers` or the batch size, or give the job more memory.
  - do: Look for an "Out of memory" line in `sudo dmesg -T`, which confirms it.
    unless:
      - facts: {pasted: dmesg}
      - facts: {os: [windows, macos]}
    look_further: true
workaround_confirmed: true
sources:
  - https://github.com/pytorch/pytorch/issues/8976
  - https://github.com/open-mmlab/mmrotate/issues/501
examples:
  - |
    RuntimeError: DataLoader worker (pid 4121) is killed by signal: Killed.
counterexamples:
  - |
    RuntimeError: DataLoader worker (pid 4121) is killed by signal: Bus error.
