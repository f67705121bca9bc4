id: iree-stablehlo-custom-call
title: the model calls a framework's own kernel, which IREE does not have
runtime: iree
certainty: confirmed
match:
  - message: {regex: 'failed to legalize operation \W(stablehlo|mhlo)\.custom_call'}
    facts: {runtime: iree}
cause: >-
  A `custom_call` names a function in the exporting framework, such as the LAPACK routines behind JAX's linear algebra
  on the CPU. IREE lowers only a few known targets.
steps:
  - >-
    Replace the function behind the `custom_call` (see its `call_target_name`) with plain array operations, and export
    again.
reproduced_on: {iree: 3.14.0}
sources:
  - https://github.com/iree-org/iree/blob/main/compiler/plugins/input/StableHLO/Conversion/StableHLOCustomCalls.cpp
examples:
  - |
    $ iree-compile model.mlir -o model.vmfb
    model.mlir:3:10: error: failed to legalize operation 'stablehlo.custom_call' that was explicitly marked illegal
counterexamples:
  - |
    $ iree-compile model.mlir -o model.vmfb
    model.mlir:3:10: error: failed to legalize operation 'stablehlo.sort' that was explicitly marked illegal
