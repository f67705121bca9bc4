id: pytorch-gloo-connect-failed
title: the ranks cannot connect to each other over Gloo
runtime: pytorch
certainty: symptom
match:
  - message: {any: [Gloo connectFullMesh failed, {regex: 'gloo.*Unable to find (address|interface) for'}]}
cause: >-
  Gloo picks its address from the host name, which may resolve to loopback or to an interface that the other nodes
  cannot reach.
steps:
  - do: >-
      On every node, set `GLOO_SOCKET_IFNAME` and `NCCL_SOCKET_IFNAME` to the interface that reaches the others (`ip
      addr` lists them).
    unless: {settings: {GLOO_SOCKET_IFNAME: true}}
  - do: Give the containers the host's network.
    when: {facts: {host: container}}
    unless:
      - settings: {--network: host}
      - settings: {--net: host}
  - do: Check the firewall between the nodes.
    look_further: true
sources:
  - https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md
  - https://github.com/gpustack/gpustack/issues/2125
examples:
  - |
    RuntimeError: Gloo connectFullMesh failed with [../third_party/gloo/gloo/transport/tcp/pair.cc:144] no error
counterexamples:
  - |
    RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [192.0.2.7]:41822
