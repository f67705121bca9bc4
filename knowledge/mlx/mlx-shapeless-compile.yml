id: mlx-shapeless-compile
title: an operation in the function cannot be compiled without fixed shapes
runtime: mlx
certainty: confirmed
match:
  - message: {regex: '\[Primitive::output_shapes\] \w+ cannot infer output shapes'}
cause: >-
  With `shapeless=True`, each operation has to work out its output shape again from new inputs. Slicing and some
  others cannot.
steps:
  - Drop `shapeless=True`, at the cost of one compilation for each shape, or move that operation out of the function.
reproduced_on: {mlx: 0.32.5}
sources:
  - https://github.com/ml-explore/mlx/blob/main/mlx/primitives.cpp
  - https://github.com/ml-explore/mlx/blob/main/docs/src/usage/compile.rst
examples:
  - |
    ValueError: [Primitive::output_shapes] Slice cannot infer output shapes.
