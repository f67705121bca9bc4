id: executorch-kernel-shape-check-failed
title: a CPU kernel meets other shapes than export planned for it
runtime: executorch
certainty: symptom
match:
  - message: {regex: 'Check failed \((tensors_have_same_shape|tensor_is_broadcastable_to)|Failed to resize output tensor\.|Tensors do not match: numel|Attempted to (change the tensor rank|resize a (static|bounded) tensor)|0x:?1[02]\b|hasValue_'}
    context: [{regex: 'Check failed \((tensors_have_same_shape|tensor_is_broadcastable_to)|Failed to resize output tensor\.|Attempted to (change the tensor rank|resize a (static|bounded) tensor)'}, 'KernelCall failed at instruction']
cause: >-
  The inputs were accepted, but a kernel computed or received a shape that does not fit the plan. Either a size was
  fixed at export, or the kernel broadcasts less than PyTorch does.
steps:
  - do: Update the runtime to ExecuTorch 0.7 or later, whose `le` kernel broadcasts.
    when: {context: ['tensors_have_same_shape', {regex: 'aten::le\.'}]}
    unless: {versions: {executorch: ">=0.7"}}
  - do: >-
      Expand both operands to one shape with `torch.broadcast_tensors` before that operator, and export again; this
      kernel does not broadcast.
    when: {context: ['tensors_have_same_shape', {regex: 'aten::le\.'}]}
  - >-
    Run the export's own example inputs: a pass means that a size was fixed at export, a failure that the kernel is at
    fault.
sources:
  - https://github.com/pytorch/executorch/issues/9433
  - https://github.com/pytorch/executorch/pull/11635
  - https://github.com/pytorch/executorch/issues/13488
  - https://github.com/pytorch/executorch/issues/3465
  - https://github.com/pytorch/executorch/blob/main/runtime/core/exec_aten/util/tensor_util.h
examples:
  - |
    E 00:00:00.004100 executorch:op_le.cpp:120] Check failed (tensors_have_same_shape(a, b)):
    E 00:00:00.004100 executorch:method.cpp:120] KernelCall failed at instruction 0:4 in operator aten::le.Tensor_out: 0x12
counterexamples:
  - |
    E 00:00:00.004100 executorch:op_add.cpp:120] Check failed (canCast(common_type, out.scalar_type())):
    E 00:00:00.004100 executorch:method.cpp:120] KernelCall failed at instruction 0:2 in operator aten::add.out: 0x12
