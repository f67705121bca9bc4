id: mlx-compile-object-argument
title: a compiled function gets an object, such as a cache, as an argument
runtime: mlx
certainty: confirmed
match:
  - message: {regex: '\[compile\] Function arguments must be trees of arrays or constants'}
cause: '`mx.compile` has to see every array that goes in, and cannot look inside other objects.'
steps:
  - >-
    Pass the object's arrays as arguments, or close over the object and list its state in `inputs=` and `outputs=` of
    `mx.compile`.
reproduced_on: {mlx: 0.32.5}
sources:
  - https://github.com/ml-explore/mlx/blob/main/python/src/transforms.cpp
  - https://github.com/ml-explore/mlx/blob/main/docs/src/usage/compile.rst
examples:
  - |
    ValueError: [compile] Function arguments must be trees of arrays or constants (floats, ints, strings, or None), but received type KVCache.
