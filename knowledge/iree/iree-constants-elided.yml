id: iree-constants-elided
title: the weights were left out when the MLIR file was printed
runtime: iree
certainty: confirmed
match:
  - message: {regex: '(^|error: )resource does not exist'}
    facts: {runtime: iree}
  - message: {any: [elided attributes cannot be serialized, resource data missing in input IR]}
cause: >-
  Printing with the `--mlir-elide-*` flags replaces large constants by `dense_resource<__elided__>`, and a file cut
  before its `dialect_resources` section has no data for its constants either.
steps:
  - Save the module again without eliding constants, and keep the `dialect_resources` section at the end of the file.
reproduced_on: {iree: 3.14.0}
sources:
  - https://github.com/iree-org/iree/blob/main/compiler/src/iree/compiler/Dialect/Util/IR/UtilAttrs.cpp
examples:
  - |
    $ iree-compile model.mlir -o model.vmfb
    <unknown>:0: error: resource does not exist
    model.mlir:2:6: error: failed to translate the MLIR LLVM dialect to the native llvm::Module
  - |
    model.mlir:2:8: error: elided attributes cannot be serialized; provide non-elided values or pass --iree-util-zero-fill-elided-attrs for testing and expect invalid execution results
  - |
    model.mlir:2:8: error: resource data missing in input IR (removed by user?); cannot serialize resource: dense_resource<fc_weight> : tensor<64x64xf32>
counterexamples:
  - |
    RuntimeError: The requested resource does not exist
