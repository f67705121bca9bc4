id: mlx-cpu-compile-failed
title: '`mx.compile` on the CPU could not build its C++ kernel'
runtime: mlx
certainty: confirmed
match:
  - message: {regex: '\[Compile::eval_cpu\] Failed to compile function'}
cause: >-
  On the CPU, MLX writes fused kernels as C++ and runs the system's compiler. Layers such as the activations use
  `mx.compile` without being asked. Since 0.32.0, MLX skips this where it finds no compiler.
steps:
  - do: Install `g++`, which MLX did not find on `PATH`.
    when: {context: {regex: '(return code|error code) (127|32512)|g\+\+: (command )?not found'}}
  - Set `MLX_DISABLE_COMPILE=1`, which runs the same operations unfused.
sources:
  - https://github.com/ml-explore/mlx/blob/main/mlx/backend/cpu/compiled.cpp
  - https://github.com/ml-explore/mlx/pull/3556
  - https://github.com/ml-explore/mlx/blob/main/docs/src/usage/environment_variables.rst
examples:
  - |
    RuntimeError: [Compile::eval_cpu] Failed to compile function Cf4IExp_contiguous: Failed to execute command with return code 127
