id: executorch-kernel-dtype-unhandled
title: a CPU kernel has no code for the dtype that the model gives it
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'Unhandled dtype \w+ for [\w:.]+'}
  - message: {regex: '0x:?12\b'}
    context: {regex: 'Unhandled dtype \w+ for [\w:.]+'}
cause: >-
  Kernels are compiled for a fixed list of dtypes, and export does not know that list. Half, bfloat16, bool and
  complex were added operator by operator.
steps:
  - Cast that operator's inputs to `float32` in the model, or export the whole model in `float32`.
  - Try the newest ExecuTorch runtime, whose kernels cover more dtypes.
sources:
  - https://github.com/pytorch/executorch/blob/main/runtime/core/exec_aten/util/scalar_type_util.h
examples:
  - |
    F 00:00:00.004100 executorch:op_cumsum.cpp:120] In function operator()(), assert failed (false): Unhandled dtype BFloat16 for cumsum.out
counterexamples:
  - |
    E 00:00:00.004100 executorch:op_add.cpp:120] dtype '4' not selected for operator add.out
