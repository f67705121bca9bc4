id: executorch-duplicate-kernel-registration
title: two libraries in the process register the same ExecuTorch kernels
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'Re-registering (?P<op>\w+::[\w.]*\w)'}
  - message: Kernel registration failed with error
    context: {regex: 'Re-registering (?P<op>\w+::[\w.]*\w)'}
  # 18 is InvalidArgument; releases from 1.0 return RegistrationAlreadyRegistered, 22.
  - message: {regex: 'Kernel registration failed with error (18|22)\b'}
  - frames: [{regex: 'et_pal_abort|runtime_abort'}, register_kernels]
unless:
  - context: kernels to be registered is larger than the limit
  - message: {regex: 'Kernel registration failed with error (1|21)\b'}
cause: >-
  Operator libraries register their kernels when they load, and a second registration of one kernel
  aborts. Typical pairs are the portable and the optimized operator library, or two copies of the
  primitive operators.
steps:
  - do: >-
      Link your shared libraries against `executorch_core`, which has no operators; the runtime itself is in the
      process twice.
    when: {context: {regex: 'Re-registering (aten::sym_|executorch_prim::)'}}
  - do: >-
      Link exactly one operator registration library, such as `portable_ops_lib` or `optimized_native_cpu_ops_lib`,
      not both.
    unless: {context: {regex: 'Re-registering (aten::sym_|executorch_prim::)'}}
sources:
  - https://github.com/pytorch/executorch/pull/7547
  - https://github.com/pytorch/executorch/pull/8172
  - https://github.com/pytorch/executorch/pull/19804
  - https://github.com/pytorch/executorch/issues/4510
  - https://github.com/pytorch/executorch/issues/8171
  - https://github.com/pytorch/executorch/blob/main/docs/source/using-executorch-faqs.md
examples:
  - |
    E 00:00:00.000310 executorch:operator_registry.cpp:86] Re-registering aten::add.out, from NOT_SUPPORTED
    F 00:00:00.000342 executorch:operator_registry.cpp:111] In function register_kernels(), assert failed (false): Kernel registration failed with error 18, see error log for details.
  - |
    F 00:00:00.000342 executorch:operator_registry.cpp:133] In function register_kernels(), assert failed (false): Kernel registration failed with error 22, see error log for details.
counterexamples:
  - |
    E 00:00:00.000310 executorch:operator_registry.cpp:72] The total number of kernels to be registered is larger than the limit 250. 240 kernels are already registered and we're trying to register another 30 kernels.
    F 00:00:00.000342 executorch:operator_registry.cpp:133] In function register_kernels(), assert failed (false): Kernel registration failed with error 21, see error log for details.
