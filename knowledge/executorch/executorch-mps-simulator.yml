id: executorch-mps-simulator
title: Apple's MPSGraph fails to set up its device in the iOS 26 simulator
runtime: executorch
certainty: suspected
match:
  - frames: ['insertObject:atIndex:', 'MPSGraphDeviceDescriptor']
    facts: {runtime: executorch}
cause: >-
  Both reports come from the simulator of Xcode 26. The exception is raised inside MPSGraph, before any of the model
  is compiled.
steps:
  - Test on a physical device, or lower the model with `CoreMLPartitioner`, which replaces the deprecated MPS backend.
sources:
  - https://github.com/pytorch/executorch/issues/11655
  - https://github.com/pytorch/executorch/issues/14832
  - https://github.com/pytorch/executorch/blob/v1.4.1/docs/source/backends/mps/mps-overview.md
examples:
  - |
    Thread 1 Crashed:
    0   CoreFoundation                 0x1803c61ec -[__NSArrayM insertObject:atIndex:] + 1232
    1   MetalPerformanceShadersGraph   0x1d53164d8 -[MPSGraphDeviceDescriptor initWithMPSGraphDevice:] + 184
    2   App                            0x102ed9bf8 executorch::backends::mps::delegate::MPSGraphBuilder::getMPSGraphExecutable() + 96
