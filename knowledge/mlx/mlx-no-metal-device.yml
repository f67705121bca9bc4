id: mlx-no-metal-device
title: the process can see no Metal device
runtime: mlx
certainty: confirmed
match:
  - message: {regex: '\[metal::load_device\] No Metal device available|No Metal device available\. This typically occurs in headless'}
  - message: index 0 beyond bounds for empty array
    mentions: {regex: 'mlx::core::metal::|3mlx4core5metal|mlx\.core\.metal\.Device'}
  - message: index 0 beyond bounds for empty array
    context: {regex: '\blibmlx\b'}
  - frames: [{regex: '__NSArray0 objectAtIndex'}, {regex: 'mlx::core::metal::'}]
cause: >-
  A sandboxed, headless or virtualised session may have no access to the GPU. Before 0.31.2, MLX then took
  the first entry of the empty device list and aborted.
steps:
  - Run from a normal logged-in session, outside the sandbox or VM, where the process can reach the GPU.
sources:
  - https://github.com/ml-explore/mlx/issues/3397
  - https://github.com/ml-explore/mlx/issues/3148
  - https://github.com/ml-explore/mlx/issues/2691
  - https://github.com/jundot/omlx/issues/428
examples:
  - |
    *** Terminating app due to uncaught exception 'NSRangeException', reason: '*** -[__NSArray0 objectAtIndex:]: index 0 beyond bounds for empty array'
    *** First throw call stack:
    (
        0   CoreFoundation    0x0000000184a1a8fc __exceptionPreprocess + 176
        1   libobjc.A.dylib   0x00000001844f2418 objc_exception_throw + 88
        2   libmlx.dylib      0x0000000106b1c3a0 _ZN3mlx4core5metal6DeviceC2Ev + 204
    )
  - |
    RuntimeError: [metal::load_device] No Metal device available. This typically occurs in headless, sandboxed, or virtualized macOS sessions where the GPU is not accessible.
counterexamples:
  - |
    *** Terminating app due to uncaught exception 'NSRangeException', reason: '*** -[__NSArray0 objectAtIndex:]: index 0 beyond bounds for empty array'
    *** First throw call stack:
    (
        0   CoreFoundation   0x0000000184a1a8fc __exceptionPreprocess + 176
        1   App              0x0000000100b1c3a0 -[ListController viewDidLoad] + 204
    )
