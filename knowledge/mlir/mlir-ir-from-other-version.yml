id: mlir-ir-from-other-version
title: the MLIR file was written by another version of the compiler's dialects
runtime: mlir
certainty: suspected
match:
  - message: {regex: 'custom op \W(?P<op>(linalg|tensor|arith|std|memref|vector|scf|flow|hal|stream|util|iree_\w+|torch|stablehlo|tosa|builtin)\.[\w.]+|func|constant)\W is unknown'}
  - message: {regex: 'bytecode version \d+ is newer than the current version'}
cause: >-
  Operations are renamed and moved between releases, so a saved file or an older exporter stops matching the compiler.
  A compiler also refuses bytecode in a newer format than its own.
steps:
  - Export the model again with a frontend from the same release date as the compiler.
  - Compile the file with the release that was current when the file was written.
reproduced_on: {iree: 3.14.0}
sources:
  - https://github.com/iree-org/iree/blob/main/docs/website/docs/guides/ml-frameworks/tflite.md
  - https://github.com/iree-org/iree/issues/13280
examples:
  - |
    model.mlir:3:8: error: custom op 'linalg.init_tensor' is unknown
  - |
    <unknown>:0: error: bytecode version 6 is newer than the current version 5
counterexamples:
  - |
    model.mlir:3:8: error: custom op 'toy.transpose' is unknown
