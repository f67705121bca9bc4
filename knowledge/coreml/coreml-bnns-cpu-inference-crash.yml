id: coreml-bnns-cpu-inference-crash
title: Apple's BNNS library faults while Core ML runs a model on the CPU
runtime: coreml
certainty: suspected
match:
  - frames: [BnnsCpuInferenceOperation]
  - frames: [BNNSGraphContextExecute]
    mentions: {regex: '(?i)e5rt|espresso|core ?ml|computeUnit'}
  - frames: [libBNNS]
    context: com.apple.e5rt
  - type: [SIGSEGV, SIGBUS, EXC_BAD_ACCESS]
    context: [{regex: 'libBNNS|BNNSGraphContextExecute'}, {regex: 'BnnsCpuInferenceOperation|e5rt\.concurrentExecutionQueue'}]
unless:
  - frames: [POINTER_BEING_FREED_WAS_NOT_ALLOCATED]
cause: >-
  At least three separate faults in BNNS share these frames. The one in macOS 14 is gone in 15; the one in 26.4 and
  26.5 is gone in macOS 26.6, but is still seen on iOS 26.6 and a 27 beta. Serialising predictions was tested and does
  not help.
steps:
  - do: Update to macOS 15 or later, where this fault is gone.
    when: {versions: {macos: ">=14,<15"}}
  - do: Update to macOS 26.6 or later, where this fault is gone.
    when: {versions: {macos: ">=26.4,<26.6"}}
  - Load the model with other `computeUnits`, which helped in some reports and not in others.
workaround_confirmed: true
sources:
  - https://github.com/FluidInference/FluidAudio/issues/878
  - https://github.com/FluidInference/FluidAudio/pull/885
  - https://github.com/FluidInference/FluidAudio/pull/818
  - https://github.com/FluidInference/FluidAudio/pull/848
  - https://github.com/FluidInference/FluidAudio/issues/328
  - https://github.com/FluidInference/FluidAudio/issues/889
  - https://github.com/drakulavich/kesha-voice-kit/issues/742
examples:
  - |
    * thread #12, queue = 'com.apple.e5rt.concurrentExecutionQueue', stop reason = EXC_BAD_ACCESS (code=1, address=0x120004000)
      * frame #0: 0x0000000240aa0774 libBNNS.dylib`___lldb_unnamed_symbol1200 + 1560
        frame #1: 0x00000002403f4414 libBNNS.dylib`BNNSGraphContextExecute_v2 + 480
        frame #2: 0x0000000198998c20 Espresso`E5RT::Ops::BnnsCpuInferenceOperation::Impl::ExecuteSync() + 364
  - |
    Exception Type:  EXC_BAD_ACCESS (SIGBUS)

    Thread 7 Crashed::  Dispatch queue: com.apple.e5rt.concurrentExecutionQueue
    0   libsystem_pthread.dylib   0x18b0a1bb4 ___chkstk_darwin + 60
    1   libBNNS.dylib             0x18c7f0128 0x18c400000 + 4129064
    2   libBNNS.dylib             0x18c4f4750 0x18c400000 + 1001296
counterexamples:
  - |
    * thread #1, queue = 'com.apple.CoreMLBatchProcessingQueue', stop reason = EXC_BAD_ACCESS (code=1, address=0x0)
      * frame #0: 0x00000001b052711c libsystem_platform.dylib`_platform_memmove + 76
        frame #1: 0x00000001c0589b58 Espresso`EspressoLight::espresso_plan::__copy_inputs + 1436
  - |
    * thread #1, queue = 'com.apple.main-thread', stop reason = signal SIGABRT
      * frame #0: 0x000000018091821c libsystem_malloc.dylib`___BUG_IN_CLIENT_OF_LIBMALLOC_POINTER_BEING_FREED_WAS_NOT_ALLOCATED + 32
        frame #1: 0x000000018d2f4084 libBNNS.dylib`___lldb_unnamed_symbol1000 + 564
