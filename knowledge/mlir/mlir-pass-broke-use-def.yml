id: mlir-pass-broke-use-def
title: a compiler pass moved or erased a value that is still in use
runtime: mlir
certainty: symptom
match:
  - message: {regex: 'operand #\d+ does not dominate this use|operation destroyed but still has uses|null operand found|Cannot destroy a value that still has uses|expected ''op'' to have no uses|op using value defined outside the region'}
unless:
  # These compilers take no MLIR flags.
  - context: {regex: '(?i)triton|vpux|ConverterError'}
cause: >-
  In generated IR this is a bug in a rewrite, and the location in the message is only where the value came from. In
  IREE, reports often involve a dynamic dimension that is computed from tensor data.
steps:
  - do: Export the model with static shapes, which removes the size computations that tend to get misplaced.
    when: {context: {regex: 'tensor<\[?(\d+[x,])*\?|tensor\.(dim|extract)\b|aten\.item'}}
  - do: >-
      Compile with `--mlir-print-ir-after-failure --mlir-disable-threading`, and post the dump's header, which names the
      pass at fault.
    look_further: true
workaround_confirmed: false
sources:
  - https://github.com/iree-org/iree/issues/17759
  - https://github.com/iree-org/iree/issues/21941
  - https://github.com/iree-org/iree/issues/14594
examples:
  - |
    model.mlir:62:11: error: operand #0 does not dominate this use
  - |
    model.mlir:7:10: error: 'arith.constant' op operation destroyed but still has uses
    LLVM ERROR: operation destroyed but still has uses
counterexamples:
  - |
    model.mlir:4:12: error: use of undeclared SSA value name
