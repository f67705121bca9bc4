id: executorch-qnn-operator-without-builder
title: the QNN partitioner stops at an operator that it has no builder for
runtime: executorch
certainty: confirmed
match:
  - type: KeyError
    message: {regex: '(aten|dim_order_ops|quantized_decomposed)\.\w+\.\w+'}
    frames: [{regex: 'qnn_partitioner\.py'}]
  - type: KeyError
    message: {regex: '^''?aten\.\w+\.\w+''?$'}
    facts: {backend: qnn}
unless:
  # The lookup is guarded since the fix, so the key is missing from another table.
  - type: KeyError
    versions: {executorch: ">=1.5"}
cause: >-
  The partitioner looked up a builder for every operator, and failed on a missing one where it should have left the
  operator to the CPU.
steps:
  - Add the operator named in the `KeyError` to the partitioner's `skip_node_op_set`, which leaves it to the CPU.
fixed_in: {executorch: 1.5.0}
sources:
  - https://github.com/pytorch/executorch/pull/21607
  - https://github.com/pytorch/executorch/issues/18993
  - https://github.com/pytorch/executorch/issues/15734
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.12/site-packages/executorch/backends/qualcomm/partition/qnn_partitioner.py", line 120, in is_node_supported
    KeyError: 'aten.bitwise_not.default'
counterexamples:
  - |
    executorch==1.5.0

    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.12/site-packages/executorch/backends/qualcomm/partition/qnn_partitioner.py", line 118, in is_node_supported
      File "/home/user/app/builders.py", line 40, in define_node
    KeyError: 'aten.add.Tensor'
  - |
    Traceback (most recent call last):
      File "/home/user/app/count.py", line 120, in main
    KeyError: 'aten.add.Tensor'
