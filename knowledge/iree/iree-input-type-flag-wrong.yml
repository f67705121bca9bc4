id: iree-input-type-flag-wrong
title: the input's dialect was not lowered, because another input type was named
runtime: iree
certainty: confirmed
match:
  - message: {regex: '''(stablehlo|chlo|tosa|torch|tm_tensor)\.[\w.]+'' op : illegal op still exists'}
    settings: {--iree-input-type: none}
  - message: {regex: '''(stablehlo|chlo)\.\w+'' op : illegal op still exists'}
    settings: {--iree-input-type: [tosa, torch, onnx, tm_tensor]}
  - message: {regex: '''tosa\.\w+'' op : illegal op still exists'}
    settings: {--iree-input-type: [stablehlo, torch, onnx, tm_tensor]}
outranks: [iree-frontend-op-not-lowered]
cause: Each input type runs the lowering of its own dialect only. The default detects the dialect from the file.
steps:
  - Compile with `--iree-input-type=auto`, which is the default.
reproduced_on: {iree: 3.14.0}
sources:
  - https://github.com/iree-org/iree/blob/main/compiler/src/iree/compiler/Utils/ConversionUtils.cpp
  - https://github.com/iree-org/iree/blob/main/compiler/src/iree/compiler/Pipelines/Options.cpp
examples:
  - |
    $ iree-compile --iree-input-type=tosa model.mlir
    model.mlir:2:8: error: 'stablehlo.abs' op : illegal op still exists
counterexamples:
  - |
    $ iree-compile --iree-input-type=stablehlo model.mlir
    model.mlir:2:8: error: 'stablehlo.sort' op : illegal op still exists
