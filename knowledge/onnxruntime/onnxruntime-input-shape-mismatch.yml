id: onnxruntime-input-shape-mismatch
title: an input's shape differs from the one that the model declares
runtime: onnxruntime
certainty: confirmed
match:
  - message: {regex: 'Got invalid dimensions for input: (?P<input>\S+) for the following indices'}
  - message: {regex: 'Invalid rank for input: (?P<input>\S+) Got: \d+ Expected:'}
cause: An exported model keeps the rank and sizes of its example input, except for axes that were declared dynamic.
steps:
  - Give `{input}` the shape that the session reports; look for a missing batch axis, or channels in the wrong place.
  - do: >-
      To accept other sizes, export again with those axes dynamic (`dynamic_shapes` or `dynamic_axes` in
      `torch.onnx.export`).
    unless: {message: Invalid rank}
reproduced_on: {onnxruntime: 1.32.0}
sources:
  - https://github.com/onnx/tutorials/issues/163
  - https://github.com/fabio-sim/Depth-Anything-ONNX/issues/14
examples:
  - |
    onnxruntime.capi.onnxruntime_pybind11_state.InvalidArgument: [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Got invalid dimensions for input: images for the following indices
     index: 2 Got: 480 Expected: 640
     Please fix either the inputs/outputs or the model.
  - |
    onnxruntime.capi.onnxruntime_pybind11_state.InvalidArgument: [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Invalid rank for input: images Got: 3 Expected: 4 Please fix either the inputs or the model.
counterexamples:
  - |
    onnxruntime.capi.onnxruntime_pybind11_state.InvalidArgument: [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Got invalid dimensions for output: logits for the following indices
