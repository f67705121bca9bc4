id: nccl-system-error
title: a system or network call made by NCCL failed
runtime: nccl
certainty: symptom
match:
  - message: {regex: 'ncclSystemError|(?i:nccl).*unhandled system error'}
cause: >-
  The status covers every failed call to the operating system or a network library. Common reasons are a small
  `/dev/shm`, a limit on locked memory, and a network interface that cannot reach the other nodes.
steps:
  - do: Set `NCCL_SOCKET_IFNAME` on every node to an interface that they all share.
    when:
      - settings: {--nnodes: '>=2'}
      - mentions: {regex: '(?i)multi.?(node|machine)|\b(two|[2-9])\s(nodes|machines)\b'}
    unless: {settings: {NCCL_SOCKET_IFNAME: true}}
  - do: >-
      Start the container with `--shm-size=1g --ulimit memlock=-1`: NCCL needs shared and locked memory.
    when: {facts: {host: container}}
    unless:
      - settings: {--shm-size: true}
      - settings: {--ipc: host}
  - do: Run with `NCCL_DEBUG=INFO` and post the first `NCCL WARN` line, which names the call.
    unless: {facts: {pasted: nccl-debug}}
    look_further: true
sources:
  - https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/runtime_and_mpi_issues.rst
  - https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/networking_troubleshooting.rst
  - https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md
examples:
  - |
    RuntimeError: NCCL error: unhandled system error (run with NCCL_DEBUG=INFO for details)
counterexamples:
  - |
    RuntimeError: NCCL error: unhandled cuda error (run with NCCL_DEBUG=INFO for details)
