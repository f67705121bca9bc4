id: executorch-dim-order-mismatch
title: a portable kernel got tensors with different memory formats
runtime: executorch
certainty: suspected
match:
  - message: {regex: 'input tensors have different dim orders|Check failed \(tensors_have_same_dim_order'}
  - message: {regex: '0x:?12\b'}
    context: {regex: 'input tensors have different dim orders|Check failed \(tensors_have_same_dim_order'}
cause: >-
  Some PyTorch operators silently turn a channels-last input into a contiguous output, and the portable kernels need
  the two formats to be equal. Since 1.4.0, export inserts the conversion for five operators only.
steps:
  - do: Export with ExecuTorch 1.4.0 or later, which converts the layout for this operator.
    when: {context: {regex: 'aten::(_adaptive_avg_pool2d|avg_pool2d|expand_copy|mean|sum)\.'}}
    unless: {versions: {executorch: ">=1.4"}}
  - Export and run with contiguous inputs (`x.contiguous()`), and without `torch.channels_last` on the model.
sources:
  - https://github.com/pytorch/executorch/issues/11086
  - https://github.com/pytorch/executorch/issues/19139
  - https://github.com/pytorch/executorch/issues/16507
  - https://github.com/pytorch/executorch/pull/20878
examples:
  - |
    E 00:00:00.001500 executorch:tensor_util_portable.cpp:130] Check failed (all_contiguous || all_channels_last): 2 input tensors have different dim orders
    E 00:00:00.001520 executorch:op_permute_copy.cpp:50] Check failed (tensors_have_same_dim_order(in, out)):
    E 00:00:00.001540 executorch:method.cpp:1485] KernelCall failed at instruction 0:2 in operator aten::permute_copy.out: 0x12
counterexamples:
  - |
    E 00:00:00.001520 executorch:op_add.cpp:40] Check failed (canCast(common_type, out.scalar_type())):
    E 00:00:00.001540 executorch:method.cpp:1485] KernelCall failed at instruction 0:2 in operator aten::add.out: 0x12
