id: torchmlir-unlowered-operator
title: the model uses an operator, or a variant of one, that torch-mlir cannot lower
runtime: torch-mlir
certainty: suspected
match:
  - message: {regex: "failed to legalize operation \\W{1,2}torch\\.operator\\W"}
  - message: {regex: 'unsupported by backend lowering: \W?torch\.operator\W? op'}
  - message: 'unsupported by backend contract: Unimplemented operator'
  - message: {any: [failed with the following diagnostics, Failure while executing pass pipeline, Error invoking IREE compiler tool]}
    context: failed to legalize operation 'torch.operator'
cause: >-
  The importer left the op as a generic `torch.operator` placeholder, and no pattern converted it: torch-mlir lacks
  that op, or lacks this variant of it (an older ONNX opset, or dynamic axes, for example).
steps:
  - do: Convert the ONNX model to opset 17 or later with `onnx.version_converter`, and import it again.
    when: {context: {regex: '"onnx\.\w+"'}}
  - Replace or decompose the operator (the quoted name after `torch.operator`) before export.
  - Try the newest torch-mlir or IREE build, which may have the lowering.
reproduced_on: {iree: 3.14.0}
sources:
  - https://github.com/llvm/torch-mlir/issues/380
  - https://github.com/llvm/torch-mlir/issues/3703
  - https://github.com/llvm/torch-mlir/issues/4575
  - https://github.com/iree-org/iree/issues/18267
  - https://github.com/iree-org/iree/blob/main/docs/website/docs/guides/ml-frameworks/onnx.md
  - https://github.com/llvm/torch-mlir/pull/1947
examples:
  - |
    model.mlir:7:10: error: failed to legalize operation 'torch.operator' that was explicitly marked illegal
        %3 = torch.operator "onnx.Identity"(%arg0) : (!torch.vtensor<[?],si64>) -> !torch.vtensor<[?],si64>
  - |
    model.mlir:4:10: error: unsupported by backend lowering: `torch.operator` op
  - |
    model.mlir:4:10: error: unsupported by backend contract: Unimplemented operator 'aten.special_zeta'
counterexamples:
  - |
    model.mlir:9:10: error: failed to legalize operation 'torch.aten.convolution' that was explicitly marked illegal
        %5 = torch.operator "onnx.Conv"(%arg0, %0) : (!torch.vtensor<[1,3,8],f32>, !torch.vtensor<[4,3,3],f32>) -> !torch.vtensor<[1,4,6],f32>
