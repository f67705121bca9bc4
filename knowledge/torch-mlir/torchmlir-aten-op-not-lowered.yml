id: torchmlir-aten-op-not-lowered
title: torch-mlir knows this operator, but cannot lower it with these arguments
runtime: torch-mlir
certainty: suspected
match:
  - message: {regex: 'failed to legalize operation \W(?P<op>torch\.(aten|prims?|constant|quantized)\.[\w.]+)'}
  - message: {regex: 'found an op that was marked as backend illegal|unsupported by backend contract: (tensor with unknown (rank|dtype)|non-value tensor type)'}
cause: >-
  A lowering usually needs known ranks and dtypes, and constants for arguments such as `dim`, sizes and strides. A
  `torch.constant` or `torch.prim` operation in the message is only an operand of the operator that was left.
steps:
  - Export with static shapes, and with plain constants for the operator's sizes and dimensions.
  - do: Decompose the operator before import, with `ExportedProgram.run_decompositions`.
    unless: {mentions: {regex: '(?i)onnx'}}
  - Try the newest torch-mlir or IREE build, which may cover this case.
sources:
  - https://github.com/llvm/torch-mlir/blob/main/lib/Dialect/Torch/Transforms/LowerToBackendContract.cpp
  - https://github.com/iree-org/iree/blob/main/docs/website/docs/guides/ml-frameworks/onnx.md
examples:
  - |
    model.mlir:9:10: error: failed to legalize operation 'torch.aten.convolution' that was explicitly marked illegal
counterexamples:
  - |
    model.mlir:7:10: error: failed to legalize operation 'torch.operator' that was explicitly marked illegal
