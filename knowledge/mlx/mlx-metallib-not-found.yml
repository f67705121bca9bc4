id: mlx-metallib-not-found
title: MLX cannot find its compiled Metal shaders
runtime: mlx
certainty: confirmed
match:
  - message: Failed to load the default metallib
  - message: {regex: 'Failed to load device library from <[^>]*(default|mlx)\.metallib>'}
unless:
  - message: {regex: '(?i)library is using (language version|a deployment target)'}
cause: >-
  Command-line SwiftPM did not build the shaders before Swift 6.4, and a binary that is moved without its
  resource bundle loses them.
steps:
  - do: Build with Xcode or `xcodebuild`, not `swift build`, and ship `mlx-swift_Cmlx.bundle` next to the executable.
    when: [{facts: {runtime: mlx-swift}}, {facts: {language: swift}}]
  - do: Ship `mlx.metallib` next to the binary or library that contains MLX.
    unless: [{facts: {runtime: mlx-swift}}, {facts: {language: swift}}]
sources:
  - https://github.com/ml-explore/mlx-swift/issues/36
  - https://github.com/ml-explore/mlx-swift/issues/460
  - https://github.com/Trans-N-ai/swama/issues/30
  - https://github.com/janhq/jan/pull/8132
  - https://github.com/soniqo/speech-swift/issues/65
  - https://github.com/ml-explore/mlx-swift/blob/main/Source/MLX/Documentation.docc/troubleshooting.md
  - https://github.com/ml-explore/mlx/blob/main/docs/src/install.rst
examples:
  - |
    MLX error: Failed to load the default metallib. library not found library not found library not found  at /home/user/app/.build/checkouts/mlx-swift/Source/Cmlx/mlx-c/mlx/c/stream.cpp:115
  - |
    libc++abi: terminating due to uncaught exception of type std::runtime_error: Failed to load device library from <default.metallib>
counterexamples:
  - |
    RuntimeError: [metal::Device] Unable to load function gemv_float32
    Function gemv_float32 was not found in the library
  - |
    ImportError: Failed to load the default metallib. This library is using language version 4.0 which is not supported on this OS. library not found
