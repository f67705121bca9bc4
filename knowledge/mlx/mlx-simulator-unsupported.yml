id: mlx-simulator-unsupported
title: MLX does not run in the iOS or visionOS simulator
runtime: mlx
certainty: confirmed
match:
  - message: Dispatch Threads with Non-Uniform Threadgroup Size is not supported on this device
    mentions: {regex: '(?i)\b(lib|c)?mlx(\b|_|[a-z])'}
  - message: 'basic_string(const char*) detected nullptr'
    frames: ['mlx::core::metal::Device::Device']
  - frames: [MTLSim, 'mlx::core::']
  - message: 'Dispatch Threads with Non-Uniform Threadgroup Size is not supported on this device'
    facts: {runtime: mlx}
cause: >-
  The simulator's Metal device lacks features that MLX needs.
steps:
  - Run on a physical device, or choose the `My Mac (Designed for iPad)` destination in Xcode.
sources:
  - https://github.com/ml-explore/mlx-swift/blob/main/Source/MLX/Documentation.docc/Articles/running-on-ios.md
  - https://github.com/ml-explore/mlx-swift/issues/145
  - https://github.com/mainframecomputer/fullmoon-ios/issues/4
examples:
  - |
    Loading the MLX model
    -[MTLDebugComputeCommandEncoder dispatchThreads:threadsPerThreadgroup:]:1287: failed assertion `Dispatch Threads with Non-Uniform Threadgroup Size is not supported on this device'
counterexamples:
  - |
    -[MTLDebugComputeCommandEncoder dispatchThreads:threadsPerThreadgroup:]:1287: failed assertion `Dispatch Threads with Non-Uniform Threadgroup Size is not supported on this device'
