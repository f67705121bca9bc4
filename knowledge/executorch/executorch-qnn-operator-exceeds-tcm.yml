id: executorch-qnn-operator-exceeds-tcm
title: one operator's tensors do not fit in the Hexagon's on-chip memory
runtime: executorch
certainty: suspected
match:
  - message: {regex: '(?i)requires 0x\w+ bytes of TCM, which is greater than the TCM size'}
    facts: {runtime: executorch}
  - message: {regex: 'Qnn|QNN'}
    context: {regex: '(?i)requires 0x\w+ bytes of TCM, which is greater than the TCM size'}
    facts: {runtime: executorch}
cause: QNN could not split the operator into tiles that fit the few megabytes of TCM.
steps:
  - Export with smaller inputs, or leave the operator that the log names to the CPU with `skip_node_op_set`.
sources:
  - https://github.com/pytorch/executorch/issues/1430
  - https://github.com/pytorch/executorch/blob/main/backends/qualcomm/partition/qnn_partitioner.py
examples:
  - |
    [ERROR] [Qnn ExecuTorch]: QnnDsp <E> "norm_1" generated: Requires 0x2400000 bytes of TCM, which is greater than the TCM size of 0x800000!
