id: iree-input-shape-mismatch
title: an input's shape differs from the one that was compiled in
runtime: iree
certainty: confirmed
match:
  - message: {regex: '\bshape (rank|dimension \d+) mismatch; expected \d+.{0,12} but have'}
cause: Static dimensions are fixed at compile time, and the module checks each input against them before it runs.
steps:
  - do: Export the model with that dimension dynamic (`?` in MLIR) and compile it again, to accept several sizes.
    unless: {message: shape rank mismatch}
  - Give the input its full shape, batch axis included, as in `--input=1x3x224x224xf32=@input.bin`.
reproduced_on: {iree: 3.14.0}
sources:
  - https://github.com/iree-org/iree/blob/main/runtime/src/iree/modules/hal/utils/buffer_diagnostics.c
examples:
  - |
    runtime/src/iree/modules/hal/utils/buffer_diagnostics.c:225: INVALID_ARGUMENT; input0 shape dimension 0 mismatch; expected 4 but have 5; expected shape `4`, actual shape `5`; while invoking native function hal.buffer_view.assert; while calling import;
  - |
    ValueError: Error invoking function: runtime/src/iree/modules/hal/utils/buffer_diagnostics.c:214: INVALID_ARGUMENT; tensor shape rank mismatch; expected 1 but have 2; expected shape `4`, actual shape `1x4`
counterexamples:
  - |
    runtime/src/iree/modules/hal/utils/buffer_diagnostics.c:191: INVALID_ARGUMENT; input0 element type mismatch; expected f32 (21000020) but have i32 (10000020)
