id: mlx-metallib-newer-than-os
title: MLX's Metal shaders were built for a newer macOS than this one
runtime: mlx
certainty: confirmed
match:
  - message: [Failed to load the default metallib, {regex: '(?i)library is using (language version|a deployment target)'}]
  - message: Failed to load the default metallib
    context: {regex: '(?i)library is using (language version|a deployment target)'}
outranks: [mlx-metallib-not-found]
cause: >-
  MLX has a wheel for each macOS version. An app that is packaged on macOS 26 picks up shaders in Metal 4,
  which macOS 15 and earlier cannot load.
steps:
  - Install `mlx` and `mlx-metal` again on this Mac, so that pip picks the wheels for its macOS.
  - Rebuild a packaged app with the wheels or deployment target of the oldest macOS that it supports.
sources:
  - https://github.com/jjang-ai/vmlx/issues/120
  - https://github.com/jjang-ai/mlxstudio/issues/104
  - https://github.com/PowerBeef/Vocello/issues/4
examples:
  - |
    ImportError: Failed to load the default metallib. This library is using language version 4.0 which is not supported on this OS. library not found library not found
counterexamples:
  - |
    RuntimeError: Failed to load the default metallib. library not found library not found
