id: nccl-connection-failed
title: NCCL could not reach another rank, or lost it
runtime: nccl
certainty: symptom
match:
  - message: {regex: 'ncclRemoteError|ncclInternalError|remote process exited or there was a network error|(?i:nccl) (?i:error).{0,160}internal error'}
    context: {regex: 'ncclRemoteError|remote process exited|(?i:socket)|Connection (closed|reset|refused)'}
cause: >-
  Either another rank exited first, or NCCL chose a network interface that cannot reach it.
steps:
  - do: Set `NCCL_SOCKET_IFNAME` on every node to an interface that they all share, and check the firewall between them.
    when:
      - settings: {--nnodes: '>=2'}
      - mentions: {regex: '(?i)multi.?(node|machine)|\b(two|[2-9])\s(nodes|machines)\b'}
    unless: {settings: {NCCL_SOCKET_IFNAME: true}}
  - do: >-
      Look in the other ranks' logs for an earlier error: one of them may have exited first.
    look_further: true
  - do: Post the `NCCL WARN` lines of a run with `NCCL_DEBUG=INFO`.
    unless: {facts: {pasted: nccl-debug}}
    look_further: true
sources:
  - https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/networking_troubleshooting.rst
  - https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md
examples:
  - |
    RuntimeError: NCCL error: remote process exited or there was a network error
counterexamples:
  - |
    RuntimeError: NCCL error: invalid usage (run with NCCL_DEBUG=WARN for details)
