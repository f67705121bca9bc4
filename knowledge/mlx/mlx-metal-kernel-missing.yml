id: mlx-metal-kernel-missing
title: MLX's shader library has no kernel for this operation, dtype or size
runtime: mlx
certainty: symptom
match:
  - message: {regex: '\[metal::Device\] Unable to load (kernel|function) \w+'}
unless:
  # The kernel exists, but Metal cannot make a pipeline of it.
  - context: exceeds the maximum threadgroup memory
cause: >-
  Kernels are built ahead for certain dtypes and sizes, which their names spell out. A missing one is a gap in that
  release, or a `mlx.metallib` from another version.
steps:
  - do: Unset `MLX_METAL_FAST_SYNCH`, whose kernels this build does not include.
    when: {message: {regex: 'input_coherent|fence_'}}
  - do: Cast to `float32` for this operation, or run it with `stream=mx.cpu`.
    when: {message: {regex: 'complex64|int64|bool'}}
  - Update `mlx` and `mlx-metal` to one and the same newest version, so that the library and its shaders match.
sources:
  - https://github.com/ml-explore/mlx/issues/2098
  - https://github.com/ml-explore/mlx/issues/1993
  - https://github.com/ml-explore/mlx-lm/issues/247
examples:
  - |
    RuntimeError: [metal::Device] Unable to load kernel v_Sqrtcomplex64complex64
counterexamples:
  - |
    RuntimeError: [metal::Device] Unable to build metal library from source
  - |
    RuntimeError: [metal::Device] Unable to load kernel custom_kernel_scan_float
    Threadgroup memory size (49152) exceeds the maximum threadgroup memory allowed (32768)
