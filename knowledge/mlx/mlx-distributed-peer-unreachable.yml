id: mlx-distributed-peer-unreachable
title: one MLX process cannot reach another over TCP
runtime: mlx
certainty: symptom
match:
  - message: {regex: '\[(ring|jaccl)\] Couldn.t connect \(error'}
cause: >-
  Each rank connects to the addresses in the hostfile, and gives up after some retries. A peer that died at start-up
  looks the same as a network fault.
steps:
  - >-
    Read the other ranks' output with `mlx.launch --verbose`; a rank that exited early makes its neighbours fail this
    way.
  - Check that every Mac reaches the hostfile's IP addresses, which can differ from those that SSH uses.
sources:
  - https://github.com/ml-explore/mlx/blob/main/mlx/distributed/utils.cpp
  - https://github.com/ml-explore/mlx/blob/main/docs/src/usage/distributed.rst
  - https://github.com/ml-explore/mlx/issues/3755
examples:
  - |
    RuntimeError: [ring] Couldn't connect (error: 60)
