id: iree-input-dialect-unsupported
title: the input is in a dialect that `iree-compile` does not read
runtime: iree
certainty: confirmed
match:
  - message: {regex: 'Dialect \W(mhlo|tf|tfl|tf_executor|tf_saved_model|onnx)\W not found for custom op'}
    facts: {runtime: iree}
  - message: {regex: 'unknown custom value for --iree-input-type=\W(mhlo|xla|tf|tflite)\b'}
cause: >-
  The compiler reads StableHLO, TOSA, Torch (with ONNX as `torch.operator`) and Linalg. Other dialects need an importer
  first, and MHLO gave way to StableHLO.
steps:
  - do: Export the model as StableHLO, and let the compiler detect the input type.
    when: {message: {regex: 'mhlo|=\Wxla'}}
  - do: >-
      Import the original model with `iree-import-tf`, `iree-import-tflite` or `iree-import-onnx`, and compile the
      result.
    unless: {message: {regex: 'mhlo|=\Wxla'}}
reproduced_on: {iree: 3.14.0}
sources:
  - https://github.com/iree-org/iree/blob/main/docs/website/docs/guides/ml-frameworks/index.md
  - https://github.com/iree-org/iree/blob/main/docs/website/docs/guides/ml-frameworks/tensorflow.md
examples:
  - |
    $ iree-compile model.mlir -o model.vmfb
    model.mlir:2:8: error: Dialect `mhlo' not found for custom op 'mhlo.abs'
counterexamples:
  - |
    $ mlir-opt model.mlir
    model.mlir:2:8: error: Dialect `mhlo' not found for custom op 'mhlo.abs'
