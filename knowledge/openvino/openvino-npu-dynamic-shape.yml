id: openvino-npu-dynamic-shape
title: the model has unbounded dynamic dimensions, and the NPU compiler needs fixed ones
runtime: openvino
certainty: confirmed
match:
  - message: {any: [to_shape was called on a dynamic shape, get_shape was called on a descriptor::Tensor with dynamic shape]}
    context: {any: [intel_npu, vpux-compiler, NPU_VCL]}
  - message: {regex: 'Upper bounds (are|were) not specified'}
    context: {any: [intel_npu, vpux-compiler, NPU_VCL, IE::FrontEnd::importNetwork]}
  # MLIR marks a dynamic size with the smallest 64-bit integer.
  - message: {any: [Failed to infer result type, '-9223372036854775808']}
    context: [vpux-compiler, '-9223372036854775808']
  - message: {any: [Failed to infer result type, intel_npu]}
    context: {regex: 'Upper bounds (are|were) not specified'}
cause: The NPU compiler sizes its buffers ahead of time, which it cannot do for a dimension without an upper bound.
steps:
  - Give the model static input shapes with `model.reshape(...)` before `compile_model`.
  - Compile for the `CPU` or `GPU` device, which accept dynamic shapes.
sources:
  - https://github.com/openvinotoolkit/openvino/issues/26357
  - https://github.com/openvinotoolkit/openvino/pull/32341
  - https://github.com/openvinotoolkit/openvino/issues/28171
  - https://github.com/openvinotoolkit/openvino/issues/29003
  - https://github.com/openvinotoolkit/open_model_zoo/pull/4047
examples:
  - |
    RuntimeError: Exception from src/inference/src/cpp/core.cpp:104:
    Exception from src/plugins/intel_npu/src/plugin/src/plugin.cpp:674:
    Exception from src/core/src/partial_shape.cpp:266:
    to_shape was called on a dynamic shape.
  - |
    RuntimeError: Exception from src\inference\src\cpp\core.cpp:109:
    Exception from src\plugins\intel_npu\src\plugin\src\plugin.cpp:513:
    get_shape was called on a descriptor::Tensor with dynamic shape
  - |
    [ERROR] 09:14:02.118 [vpux-compiler] Got Diagnostic at loc(fused<{name = "conv1", type = "Convolution"}>["conv1"]) : Channels count of input tensor shape and filter shape must be the same: -9223372036854775808 != 3
    LLVM ERROR: Failed to infer result type(s).
counterexamples:
  - |
    [ERROR] 09:14:02.118 [vpux-compiler] Got Diagnostic at loc(fused<{name = "q_proj", type = "MatMul"}>["q_proj"]) : Channels count of input tensor shape and filter shape must be the same: 0 != 8
    LLVM ERROR: Failed to infer result type(s).
  - |
    RuntimeError: Exception from src/inference/src/cpp/infer_request.cpp:223:
    Exception from src/plugins/intel_cpu/src/node.cpp:769:
    to_shape was called on a dynamic shape.
