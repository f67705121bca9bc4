id: onnxruntime-inner-shape-mismatch
title: the inputs pass the model's declaration, but their sizes disagree inside it
runtime: onnxruntime
certainty: symptom
match:
  - message: {regex: 'Attempting to broadcast an axis by a dimension other than 1|cannot broadcast on dim \d|MatMul dimension mismatch|Non concat axis dimensions must match|Shape mismatch attempting to re-use buffer|invalid expand shape'}
cause: >-
  Dynamic axes are not checked against each other. The exporter may have fixed a size from its example, or the model may
  need sizes that agree or divide evenly, as U-Nets do.
steps:
  - Run the model with exactly the input shapes that it was exported with, and change one size at a time.
  - Give inputs that share an axis, such as token ids and their mask, the same length.
reproduced_on: {onnxruntime: 1.32.0}
sources:
  - https://github.com/onnx/onnx/blob/main/docs/Broadcasting.md
examples:
  - |
    onnxruntime.capi.onnxruntime_pybind11_state.Fail: [ONNXRuntimeError] : 1 : FAIL : Non-zero status code returned while running Add node. Name:'add_1' Status Message: element_wise_ops.h:563 axis == 1 || axis == largest was false. Attempting to broadcast an axis by a dimension other than 1. 3 by 4
