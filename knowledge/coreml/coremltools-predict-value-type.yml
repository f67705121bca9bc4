id: coremltools-predict-value-type
title: '`predict` got a value that coremltools cannot hand to Core ML'
runtime: coreml
certainty: confirmed
match:
  - message: 'value type not convertible'
cause: >-
  The bindings refuse most NumPy dtypes, `int64` among them. Since 6.0, `MLModel.predict` turns lists and PyTorch
  tensors into arrays first, but integers stay `int64`.
steps:
  - >-
    Pass NumPy arrays of `np.float32` or `np.int32`, as in `np.asarray(x, dtype=np.float32)`, and PIL images for image
    inputs.
sources:
  - https://github.com/apple/coremltools/blob/main/coremlpython/CoreMLPythonUtils.mm
  - https://github.com/apple/coremltools/pull/1459
  - https://github.com/apple/coremltools/issues/1689
  - https://github.com/apple/coremltools/blob/main/coremlpython/CoreMLPythonArray.mm
examples:
  - |
    RuntimeError: value type not convertible
