id: onnxruntime-model-empty
title: the file or buffer holds no ONNX graph, and is probably empty
runtime: onnxruntime
certainty: confirmed
match:
  - message: {regex: 'No graph was found in the protobuf|ModelProto does not have a graph'}
cause: >-
  Zero bytes are a valid protocol buffer with nothing in it. A failed export or download, or a stream that was already
  read, gives that.
steps:
  - Check the size of the file or byte array that reaches the session, and export or copy the model again.
reproduced_on: {onnxruntime: 1.32.0}
sources:
  - https://github.com/onnx/onnx/blob/main/onnx/onnx.proto
examples:
  - |
    onnxruntime.capi.onnxruntime_pybind11_state.InvalidArgument: [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Load model from model.onnx failed:No graph was found in the protobuf.
