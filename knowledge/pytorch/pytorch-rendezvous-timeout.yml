id: pytorch-rendezvous-timeout
title: not every rank reached the rendezvous in time
runtime: pytorch
certainty: symptom
match:
  - message: {regex: 'Timed out after \d+ seconds waiting for clients|client socket has timed out after \S+ while trying to connect'}
cause: >-
  Setting up a process group waits for all ranks to connect to rank 0. One of them died, was never started, or cannot
  reach that address.
steps:
  - do: Set `VLLM_HOST_IP` on each node to an address that the others can reach, and check the firewall.
    when: {facts: {runtime: vllm}}
    unless:
      - facts: {runtime: sglang}
      - settings: {VLLM_HOST_IP: true}
  - do: >-
      Give every node the same `--dist-init-addr` and `--nnodes` and its own `--node-rank`, and check that each can
      reach that address.
    when:
      - facts: {runtime: sglang}
        settings: {--nnodes: '>=2'}
      - facts: {runtime: sglang}
        mentions: {regex: '(?i)multi.?(node|machine)|\b(two|[2-9])\s(nodes|machines)\b'}
  - do: Look in the missing ranks' logs for an earlier error, and check that the number started equals the world size.
    look_further: true
  - do: Check that every node can reach rank 0's address and port.
    look_further: true
sources:
  - https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md
  - https://github.com/vllm-project/vllm/issues/12189
examples:
  - |
    torch.distributed.DistStoreError: Timed out after 601 seconds waiting for clients. 1/2 clients joined.
counterexamples:
  - |
    TimeoutError: RPC call to execute_model timed out.
