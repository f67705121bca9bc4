id: onnxruntime-reshape-fixed-size
title: a `Reshape` node's target shape does not fit the tensor that reached it
runtime: onnxruntime
certainty: symptom
match:
  - message: The input tensor cannot be reshaped to the requested shape
cause: >-
  Often the exporter recorded a size of its example input as a constant, although the model's inputs are declared
  dynamic. An empty or wrongly sized input ends in the same error.
steps:
  - Run the model with exactly the input shapes that it was exported with.
  - To accept other sizes, compute them from `x.shape` in the model, without `int()` or `len()`, and export again.
sources:
  - https://github.com/microsoft/onnxruntime/issues/10463
  - https://github.com/microsoft/onnxruntime/issues/2779
  - https://github.com/microsoft/onnxruntime/issues/13626
examples:
  - |
    onnxruntime.capi.onnxruntime_pybind11_state.RuntimeException: [ONNXRuntimeError] : 6 : RUNTIME_EXCEPTION : Non-zero status code returned while running Reshape node. Name:'flatten' Status Message: reshape_helper.h:45 onnxruntime::ReshapeHelper::ReshapeHelper input_shape_size == size was false. The input tensor cannot be reshaped to the requested shape. Input shape:{8,512,1,1}, requested shape:{1,512}
counterexamples:
  - |
    ValueError: cannot reshape array of size 4096 into shape (1,512)
