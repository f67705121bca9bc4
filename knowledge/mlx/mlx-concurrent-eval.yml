id: mlx-concurrent-eval
title: MLX is used from more than one thread at once
runtime: mlx
certainty: suspected
match:
  - frames: [{regex: 'mutex(_|::)lock'}, 'mlx::core::scheduler::StreamThread::enqueue']
  - type: [SIGSEGV, SIGBUS, EXC_BAD_ACCESS]
    frames: [{regex: 'mlx::core::metal::(CommandEncoder::|Device::(end_encoding|get_command_encoder))'}]
  - frames:
      - {regex: 'metal::(CommandEncoder::(set_input_array|~?CommandEncoder|maybeInsertBarrier|end_encoding)|Device::(end_encoding|get_command_encoder))'}
      - {regex: 'mlx::core::'}
  # Any program that shares a Metal command buffer between threads fails these assertions.
  # So the report has to show MLX in use (a package, a symbol, a version), or speak of MLX and threads.
  - message: {regex: 'command encoder is already encoding to this|handler provided after commit call|with uncommitted encoder'}
    mentions: {regex: '(?i)\bmlx([-_.][a-z]|::|array|\W{1,6}(version\W{1,4})?v?\d+\.\d)|\b(lib|[cov]|import |\w+[-_/])mlx\b'}
  - message: {regex: 'command encoder is already encoding to this|handler provided after commit call|with uncommitted encoder'}
    mentions:
      - {regex: '(?i)\bmlx\b'}
      - {regex: '(?i)\bthreads\b|thread.safe|concurren|parallel|simultaneous|overlap|at once|same time|\brace\b'}
  - frames: [MTLReportFailure, {regex: 'addCompletedHandler|tryCoalescingPreviousComputeCommandEncoder|encodeSignalEvent'}, 'mlx::core::']
unless:
  - frames: [__cxa_throw]
  - message: There is no Stream(
cause: >-
  Before MLX 0.31.2, threads shared one stream and one Metal command buffer with no locking. For crashes
  in the command encoder, merged fixes that serialise the calls bear this out; for the one in `enqueue` it
  is a maintainer's suspicion that was never reproduced.
steps:
  - >-
    Do all MLX work (loading, generation, `item()`, cache handling) on one thread, or behind one lock that every model
    shares.
  - do: Update to MLX 0.31.2 or later, which gives each thread its own stream.
    when: {versions: {mlx: "<0.31.2"}}
sources:
  - https://github.com/ml-explore/mlx-swift/issues/82
  - https://github.com/ml-explore/mlx/issues/3216
  - https://github.com/ml-explore/mlx/pull/3348
  - https://github.com/waybarrios/vllm-mlx/issues/128
  - https://github.com/huggingface/speech-to-speech/pull/379
  - https://github.com/osaurus-ai/vmlx-swift/pull/116
  - https://github.com/kwindla/macos-local-voice-agents/issues/3
  - https://github.com/Blaizzy/mlx-audio/pull/594
  - https://github.com/ml-explore/mlx/issues/3078
examples:
  - |
    Exception Type:  EXC_BAD_ACCESS (SIGSEGV)

    Thread 6 Crashed:
    0   libsystem_pthread.dylib   0x1f0a218e0 pthread_mutex_lock + 12
    1   libc++.1.dylib            0x1a1b30a40 std::__1::mutex::lock() + 16
    2   App                       0x100f1505c mlx::core::scheduler::StreamThread::enqueue(std::__1::function<void ()>&&) + 28
    3   App                       0x100f11a00 mlx::core::eval_impl(std::__1::vector<mlx::core::array>, bool) + 2200
  - |
    Exception Type:  EXC_BAD_ACCESS (SIGSEGV)

    Thread 21 Crashed:
    0   libmlx.dylib   0x10b8a2210 mlx::core::metal::CommandEncoder::set_input_array(mlx::core::array const&, int, long long) + 56
    1   libmlx.dylib   0x10b8d0a14 mlx::core::gpu::eval(mlx::core::array&) + 204
  - |
    INFO mlx_lm.server: handling 2 requests
    -[_MTLCommandBuffer addCompletedHandler:]:1011: failed assertion `Completed handler provided after commit call'
counterexamples:
  - |
    -[AGXG13GFamilyCommandBuffer renderCommandEncoderWithDescriptor:]:380: failed assertion `A command encoder is already encoding to this command buffer'
  - |
    * thread #1, queue = 'com.apple.main-thread', stop reason = EXC_BAD_ACCESS (code=1, address=0x0)
      * frame #0: 0x0000000190c218e0 libsystem_pthread.dylib`pthread_mutex_lock + 12
  - |
    RuntimeError: There is no Stream(gpu, 0) in current thread.
