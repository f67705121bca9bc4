id: mlx-foreign-array-argument
title: another type, such as a NumPy array or PyTorch tensor, is passed where MLX needs its own array
runtime: mlx
certainty: confirmed
match:
  - message: 'incompatible function arguments'
    context: [{regex: 'Invoked with types: .*(ndarray|torch\.Tensor)'}, {regex: 'StreamOrDevice|mlx\.core'}]
  - message: {regex: 'Cannot index mlx array using the given type|\[tree_flatten\] The argument should contain only arrays'}
cause: >-
  Indexing and many of MLX's functions and layers do not convert other libraries' arrays. An argument that `grad`
  differentiates may hold nothing but MLX arrays, not even Python numbers.
steps:
  - do: Make every value that is differentiated, mapped or exported an `mx.array`, and keep other values apart.
    when: {message: '[tree_flatten]'}
  - do: Wrap each NumPy array, tensor or list in `mx.array(...)` before it is passed or used as an index.
    unless: {message: '[tree_flatten]'}
reproduced_on: {mlx: 0.32.5}
sources:
  - https://github.com/ml-explore/mlx/blob/main/python/src/indexing.cpp
  - https://github.com/ml-explore/mlx/blob/main/python/src/transforms.cpp
  - https://github.com/ml-explore/mlx/blob/main/docs/src/usage/numpy.rst
examples:
  - |
    ValueError: Cannot index mlx array using the given type.
counterexamples:
  - |
    TypeError: add(): incompatible function arguments. The following argument types are supported:
        1. (arg0: int, arg1: int) -> int

    Invoked with types: ndarray, int
