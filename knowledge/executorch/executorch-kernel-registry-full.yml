id: executorch-kernel-registry-full
title: more kernels are linked than ExecuTorch's registry has room for
runtime: executorch
certainty: confirmed
match:
  - message: The total number of kernels to be registered is larger than the limit
  - message: Kernel registration failed with error
    context: The total number of kernels to be registered is larger than the limit
  - message: {regex: 'Kernel registration failed with error 21\b'}
cause: >-
  The registry is a static table whose size is set when the runtime is built.
steps:
  - Build the runtime with a larger `-DMAX_KERNEL_NUM`.
  - Link fewer kernels with a selective build.
sources:
  - https://github.com/pytorch/executorch/blob/main/runtime/kernel/operator_registry.cpp
examples:
  - |
    E 00:00:00.000310 executorch:operator_registry.cpp:72] The total number of kernels to be registered is larger than the limit 250. 240 kernels are already registered and we're trying to register another 30 kernels.
    F 00:00:00.000342 executorch:operator_registry.cpp:133] In function register_kernels(), assert failed (false): Kernel registration failed with error 21, see error log for details.
counterexamples:
  - |
    F 00:00:00.000342 executorch:operator_registry.cpp:133] In function register_kernels(), assert failed (false): Kernel registration failed with error 22, see error log for details.
