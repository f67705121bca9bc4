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
  - do: Cast the input with `.astype(np.float32)`.
    when: {message: "expected: (tensor(float))", facts: {language: python}}
  - do: Cast the array to {type} with `astype`.
    when: {message: {regex: 'expected: \(tensor\((?P<type>u?int\d+|float16|double|bool)\)'}, facts: {language: python}}
  - do: Build the input as `DenseTensor<float>` for `float`, or `DenseTensor<long>` for `int64`.
    when: {message: {regex: 'expected: \(tensor\((float|int64)\)'}, facts: {language: csharp}}
  - Cast the input to `{expected}`, since the runtime converts nothing; ONNX's `float` has 32 bits.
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
