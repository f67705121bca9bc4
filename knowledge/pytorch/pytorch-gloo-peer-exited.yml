id: pytorch-gloo-peer-exited
title: another rank closed its connection, usually because it had already exited
runtime: pytorch
certainty: symptom
match:
  - message: {regex: 'gloo.*(Connection closed by peer|Connection reset by peer)'}
unless:
  - message: connectFullMesh
cause: >-
  This rank only noticed that its peer was gone. The peer crashed, was killed, or finished early.
steps:
  - do: Post the first error from the other ranks' logs, on every node.
    look_further: true
  - do: Look in `sudo dmesg -T` for an out-of-memory kill, on the node of a rank that ended without a message.
    unless:
      - facts: {pasted: dmesg}
      - facts: {os: windows}
    look_further: true
sources:
  - https://github.com/pytorch/pytorch/issues/75512
  - https://github.com/horovod/horovod/issues/1364
examples:
  - |
    RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [192.0.2.7]:41822
counterexamples:
  - |
    ConnectionResetError: [Errno 104] Connection reset by peer
