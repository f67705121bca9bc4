id: onnxruntime-input-type-mismatch
title: an input's element type differs from the model's
runtime: onnxruntime
certainty: confirmed
match:
  - message: {regex: 'Unexpected input data type\. Actual: (\S+ , expected: \(tensor\((?P<expected>\w+)\))?'}
cause: >-
  ONNX Runtime never converts inputs. NumPy makes `float64` arrays by default, and before NumPy 2 it made `int32` ones
  on Windows.
steps:
  - do: Build the tensor as `int64` from a `BigInt64Array`.
    when: {message: "expected: (tensor(int64))", facts: {language: javascript}}
  - do: Cast the input with `.astype(np.float32)`, since ONNX's `float` has 32 bits.
    when: {message: "expected: (tensor(float))", facts: {language: python}}
  - >-
    Cast the input to the type that the model expects, since the runtime converts nothing; `float` means 32 bits, and
    `double` 64.
reproduced_on: {onnxruntime: 1.32.0}
sources:
  - https://github.com/microsoft/onnxruntime/issues/4787
  - https://github.com/PaddlePaddle/PaddleNLP/issues/2771
examples:
  - |
    onnxruntime.capi.onnxruntime_pybind11_state.InvalidArgument: [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Unexpected input data type. Actual: (tensor(double)) , expected: (tensor(float))
counterexamples:
  - |
    onnxruntime.capi.onnxruntime_pybind11_state.Fail: [ONNXRuntimeError] : 1 : FAIL : Type Error: Type parameter (T) of Optype (Add) bound to different types (tensor(float) and tensor(double) in node (add_1).
