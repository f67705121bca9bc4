id: executorch-dtype-not-selected
title: a dtype-selective build left out the type that a kernel was called with
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'dtype ''\d+'' not selected for operator (?P<op>[\w:.]*\w)'}
cause: >-
  With `EXECUTORCH_ENABLE_DTYPE_SELECTIVE_BUILD`, kernels keep only the types that the selection lists.
steps:
  - >-
    Generate the selection from the model that you run, with `-DEXECUTORCH_SELECT_OPS_MODEL=model.pte`, so that {op}
    keeps this dtype.
  - Turn `EXECUTORCH_ENABLE_DTYPE_SELECTIVE_BUILD` off.
sources:
  - https://github.com/pytorch/executorch/blob/main/kernels/portable/cpu/selective_build.h
  - https://github.com/pytorch/executorch/blob/main/docs/source/kernel-library-selective-build.md
examples:
  - |
    E 00:00:00.001900 executorch:op_add.cpp:52] dtype '4' not selected for operator add.out
counterexamples:
  - |
    F 00:00:00.001900 executorch:op_add.cpp:52] In function operator()(), assert failed (false): Unhandled dtype ComplexFloat for add.out
