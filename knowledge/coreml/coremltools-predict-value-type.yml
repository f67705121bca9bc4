id: coremltools-predict-value-type
title: '`predict` got a value that coremltools cannot hand to Core ML'
runtime: coreml
certainty: confirmed
match:
  - message: 'value type not convertible'
cause: >-
  The bindings take NumPy arrays of a few dtypes, PIL images, numbers, strings and dicts. Lists, and in older releases
  PyTorch tensors and `int64` arrays, are refused.
steps:
  - >-
    Pass NumPy arrays of `np.float32` or `np.int32`, as in `np.asarray(x, dtype=np.float32)`, and PIL images for image
    inputs.
sources:
  - https://github.com/apple/coremltools/blob/main/coremlpython/CoreMLPythonUtils.mm
  - https://github.com/apple/coremltools/pull/1459
  - https://github.com/apple/coremltools/issues/1689
examples:
  - |
    RuntimeError: value type not convertible
