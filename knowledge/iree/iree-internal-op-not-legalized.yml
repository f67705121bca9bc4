id: iree-internal-op-not-legalized
title: an internal operation was left in a form that cannot be lowered
runtime: iree
certainty: symptom
match:
  - message: {regex: 'failed to legalize operation \W(stream|hal|flow|util)\.[\w.]+'}
    facts: {runtime: iree}
  - message: {regex: 'failed to legalize operation \W(tensor|linalg|scf|iree_linalg_ext|tm_tensor)\.[\w.]+'}
    facts: {runtime: iree}
unless:
  - context: {regex: 'vulkan-spirv|vmvx-bytecode-fb'}
cause: >-
  The operation that the error names is the compiler's own, so the fault lies in an earlier pass that left it in a form
  the next stage cannot take. Several reports involve dynamic dimensions.
steps:
  - do: Export the model with static shapes, since the failing operation has dynamic ones.
    when: {context: {regex: 'tensor<\[?(\d+[x,])*\?'}}
  - do: >-
      Compile with `--mlir-print-ir-before-all --mlir-disable-threading`, and attach the last dump, which reproduces the
      failure with one pass.
    look_further: true
workaround_confirmed: false
sources:
  - https://github.com/iree-org/iree/issues/18229
  - https://github.com/iree-org/iree/issues/18845
  - https://github.com/iree-org/iree/issues/21988
examples:
  - |
    $ iree-compile model.mlir -o model.vmfb
    model.mlir:92:11: error: failed to legalize operation 'stream.cmd.dispatch' that was explicitly marked illegal
counterexamples:
  - |
    $ mlir-opt --convert-scf-to-cf loop.mlir
    loop.mlir:3:5: error: failed to legalize operation 'scf.forall'
