id: mlx-gpu-work-in-background
title: iOS refuses MLX's GPU work because the app is in the background
runtime: mlx
certainty: confirmed
match:
  - message: '[METAL] Command buffer execution failed'
    context: {regex: 'Insufficient Permission|BackgroundExecutionNotPermitted'}
  - message: {regex: 'to submit GPU work from background|BackgroundExecutionNotPermitted'}
    mentions: {any: ['[METAL] Command buffer execution failed', 'mlx::core']}
  - frames: [{regex: 'mlx::core::(gpu|metal)::check_error'}]
    context: {regex: 'Insufficient Permission|BackgroundExecutionNotPermitted'}
cause: >-
  iOS does not let an app in the background submit GPU work. Before MLX 0.32.0 the refusal was thrown where nothing
  could catch it; since then it is an ordinary error, but the work still fails.
steps:
  - Stop generation before the app leaves the foreground, and do not start it in the background.
  - do: Ask for GPU access with a continued-processing background task, which iOS 26 introduced.
    unless: {versions: {ios: "<26"}}
sources:
  - https://github.com/ml-explore/mlx-swift/issues/274
  - https://github.com/mlalma/kokoro-ios/issues/18
  - https://github.com/straff2002/OpenGlasses/pull/20
  - https://github.com/ml-explore/mlx/pull/3523
examples:
  - |
    libc++abi: terminating due to uncaught exception of type std::runtime_error: [METAL] Command buffer execution failed: Insufficient Permission (to submit GPU work from background) (00000006:kIOGPUCommandBufferCallbackErrorBackgroundExecutionNotPermitted)
counterexamples:
  - |
    Execution of the command buffer was aborted due to an error during execution. Insufficient Permission (to submit GPU work from background) (00000006:kIOGPUCommandBufferCallbackErrorBackgroundExecutionNotPermitted)
  - |
    libc++abi: terminating due to uncaught exception of type std::runtime_error: [METAL] Command buffer execution failed: Caused GPU Timeout Error (00000002:kIOGPUCommandBufferCallbackErrorTimeout)
