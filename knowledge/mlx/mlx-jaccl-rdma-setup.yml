id: mlx-jaccl-rdma-setup
title: RDMA over Thunderbolt is not ready on one of the Macs
runtime: mlx
certainty: symptom
match:
  - message: {regex: '\[jaccl\] (Changing queue pair to (RTR|INIT|RTS) failed|Couldn.t allocate protection domain|Could not (open|find) device|No IPv4-mapped GID)|Cannot initialize jaccl distributed backend'}
cause: >-
  JACCL needs RDMA enabled from macOS Recovery, the Thunderbolt Bridge turned off, and an IPv4 address on each port
  that it uses.
steps:
  - >-
    Run `mlx.distributed_config` with `--over thunderbolt --backend jaccl --auto-setup`, which turns off the bridge
    and gives each port an address.
  - do: Check that `ibv_devices` lists ports on every Mac; `rdma_ctl enable` in macOS Recovery turns them on.
    unless: {mentions: 'rdma_ctl enable'}
variants:
  - when:
      - message: Cannot initialize jaccl distributed backend
    title: this build of MLX has no JACCL backend
    cause: JACCL is compiled in only when both the SDK and the deployment target are macOS 26.2 or later.
    steps:
      - Install `mlx` and `mlx-metal` again on macOS 26.2 or later, on every Mac; wheels for older systems lack JACCL.
      - do: Build with the macOS 26.2 SDK or a later one, and `MACOSX_DEPLOYMENT_TARGET=26.2`.
        when: {facts: {install: source}}
    sources:
      - https://github.com/ml-explore/mlx/blob/main/mlx/distributed/jaccl/CMakeLists.txt
      - https://github.com/ml-explore/mlx/blob/main/mlx/distributed/jaccl/no_jaccl.cpp
    examples:
      - |
        RuntimeError: Cannot initialize jaccl distributed backend.
sources:
  - https://github.com/ml-explore/mlx/blob/main/docs/src/usage/distributed.rst
  - https://github.com/ml-explore/mlx/blob/main/mlx/distributed/jaccl/lib/jaccl/rdma.cpp
  - https://github.com/exo-explore/exo/issues/1390
examples:
  - |
    ValueError: [jaccl] Changing queue pair to RTR failed with errno 22
