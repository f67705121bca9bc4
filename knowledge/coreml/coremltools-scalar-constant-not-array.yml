id: coremltools-scalar-constant-not-array
title: an older coremltools refuses a constant that it has itself folded into a scalar
runtime: coreml
certainty: suspected
match:
  - message: 'tensor should have value of type ndarray, got <class'
cause: >-
  While working out constant values, the converter could get a NumPy scalar where it expected an array. Since 7.2 it
  converts the value.
fixed_in: {coreml: "7.2"}
sources:
  - https://github.com/apple/coremltools/pull/2178
  - https://github.com/apple/coremltools/issues/1418
  - https://github.com/apple/coremltools/issues/1535
examples:
  - |
    ValueError: tensor should have value of type ndarray, got <class 'numpy.float32'> instead
