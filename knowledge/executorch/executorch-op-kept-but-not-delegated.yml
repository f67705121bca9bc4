id: executorch-op-kept-but-not-delegated
title: the partitioner asked to keep an operator whole, and then did not take it
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'with op .{1,600} was not decomposed or delegated'}
cause: >-
  `to_edge_transform_and_lower` leaves the operators that a partitioner lists undecomposed, and expects it to delegate
  each. One that it then rejects has no portable kernel to fall back on.
steps:
  - do: Export with ExecuTorch 1.1 or later, whose Arm partitioner decomposes a `linear` that it will not take.
    when: {message: aten.linear, mentions: {regex: 'EthosU'}}
    unless: {versions: {executorch: ">=1.1"}}
  - do: >-
      Check that this node is quantized: Ethos-U takes only integer operators, and rejects the others.
    when: {mentions: {regex: 'EthosU'}}
  - >-
    Lower with `to_edge(program).to_backend(partitioner)`, which decomposes the operator first; less of the model may be
    delegated.
workaround_confirmed: false
sources:
  - https://github.com/pytorch/executorch/blob/main/exir/program/_program.py
  - https://github.com/pytorch/executorch/pull/4273
  - https://github.com/pytorch/executorch/issues/12270
  - https://github.com/pytorch/executorch/pull/15406
examples:
  - |
    RuntimeError: Node aten_linear_default with op <EdgeOpOverload: aten.linear.default> was not decomposed or delegated.
counterexamples:
  - |
    RuntimeError: Node aten_linear_default was not delegated.
