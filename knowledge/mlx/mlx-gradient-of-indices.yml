id: mlx-gradient-of-indices
title: MLX is asked for a gradient with respect to indices
runtime: mlx
certainty: confirmed
match:
  - message: {regex: '\[(?i:gather|scatter)\w*\] Cannot calculate (VJP|JVP) with respect to indices'}
  - message: {regex: '\[Gather\w+::vjp\] cannot compute the gradient wrt the indices'}
cause: >-
  The indices were computed from values that are being differentiated, as in the routing of a mixture of
  experts, and indexing has no gradient for them.
steps:
  - >-
    Wrap the indices in `mx.stop_gradient` where they are computed, such as after the router's `argpartition` in a
    mixture of experts.
sources:
  - https://github.com/ml-explore/mlx/blob/main/mlx/primitives.cpp
examples:
  - |
    ValueError: [gather_axis] Cannot calculate VJP with respect to indices. Use stop_gradient on indices to stop gradients from being computed.
counterexamples:
  - |
    ValueError: [Primitive::vjp] Not implemented for CustomKernel.
