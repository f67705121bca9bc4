id: mlx-metal-command-buffer-abort
title: the GPU failed a command buffer that MLX submitted
runtime: mlx
certainty: confirmed
match:
  - message: '[METAL] Command buffer execution failed'
  - frames: [{regex: 'mlx::core::(gpu|metal)::check_error'}]
unless:
  - context: {regex: 'Insufficient Permission|BackgroundExecutionNotPermitted'}
cause: >-
  Metal reported a failed command buffer, and MLX throws that from Metal's completion thread, where
  nothing can catch it. MLX 0.32.0 makes it a catchable error but does not prevent the GPU failure;
  mlx-swift 0.31.6 does not have that change.
steps:
  - do: Lower `--batch-size` or `--max-seq-length`, or add `--grad-checkpoint`.
    when: {context: {regex: 'Insufficient Memory|OutOfMemory'}, mentions: {regex: 'mlx_v?lm[. ]lora'}}
  - do: >-
      Set `AGX_RELAX_CDM_CTXSTORE_TIMEOUT=1`, or run with the display off; macOS ends GPU work that holds up the screen.
    when: {context: {regex: 'Impacting ?Interactivity'}}
    unless: [{facts: {os: ios}}, {mentions: AGX_RELAX_CDM_CTXSTORE_TIMEOUT}]
  - do: Give the GPU less work for each `eval`, for example with a lower `prefill_step_size` in mlx-lm.
    when: {context: {regex: 'Timeout|Impacting ?Interactivity'}}
  - do: Use a shorter context, a smaller batch or a more quantized model; the GPU may use only part of the memory.
    when: {context: {regex: 'Insufficient Memory|OutOfMemory'}}
  - do: Use a smaller or more quantized model, a shorter context or a smaller batch; lack of memory is the usual reason.
    unless: {context: {regex: 'Timeout|Impacting ?Interactivity|Insufficient Memory|OutOfMemory'}}
  - do: Post the reason that follows `Command buffer execution failed:` on stderr, which a crash report leaves out.
    unless: {mentions: {regex: 'Command buffer execution failed: \w'}}
    look_further: true
sources:
  - https://github.com/ml-explore/mlx/pull/479
  - https://github.com/ml-explore/mlx/issues/3317
  - https://github.com/dgrauet/ltx-2-mlx/issues/75
  - https://github.com/ml-explore/mlx/issues/3390
  - https://github.com/ml-explore/mlx/issues/3583
  - https://github.com/ml-explore/mlx-swift/issues/458
  - https://github.com/jundot/omlx/issues/354
  - https://github.com/jundot/omlx/issues/2079
  - https://github.com/james-see/ltx-video-mac/issues/48
  - https://github.com/ml-explore/mlx/pull/3523
  - https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/LORA.md
examples:
  - |
    libc++abi: terminating due to uncaught exception of type std::runtime_error: [METAL] Command buffer execution failed: Insufficient Memory (00000008:kIOGPUCommandBufferCallbackErrorOutOfMemory)
  - |
    Thread 9 Crashed::  Dispatch queue: com.Metal.CompletionQueueDispatch
    0   libsystem_c.dylib   0x18a257908 abort + 124
    1   libc++abi.dylib     0x18a3012f4 __cxa_throw + 92
    2   libmlx.dylib        0x10b8d1200 mlx::core::gpu::check_error(MTL::CommandBuffer*) + 244
counterexamples:
  - |
    libc++abi: terminating due to uncaught exception of type std::runtime_error: [METAL] Command buffer execution failed: Insufficient Permission (to submit GPU work from background) (00000006:kIOGPUCommandBufferCallbackErrorBackgroundExecutionNotPermitted)
  - |
    RuntimeError: [metal::malloc] Attempting to allocate 20000000000 bytes which is greater than the maximum allowed buffer size of 9663676416 bytes.
  - |
    ggml_metal_graph_compute: command buffer 0 failed with status 5
    error: Insufficient Memory (00000008:kIOGPUCommandBufferCallbackErrorOutOfMemory)
