id: onnxruntime-macos-exit-mutex
title: ONNX Runtime locks a destroyed mutex while the process exits on macOS
runtime: onnxruntime
certainty: confirmed
match:
  - frames: [{regex: 'unique_ptr<OrtEnv\b.*~unique_ptr|OrtEnv::~OrtEnv'}, __cxa_finalize]
  - frames: [{regex: '~unique_ptr.* libonnxruntime'}, __cxa_finalize]
  - message: {regex: '\bmutex lock failed: Invalid argument'}
    frames: [onnxruntime, {regex: '__cxa_finalize|\bexit\b'}]
  # Any destroyed mutex gives this line, so the report has to name an affected release, or the exit.
  - message: {regex: '\bmutex lock failed: Invalid argument'}
    versions: {onnxruntime: ">=1.21,<1.24.1"}
  - message: {regex: '\bmutex lock failed: Invalid argument'}
    mentions: [{regex: '(?i)onnx ?runtime'}, {regex: '(?i)\b(at|on|upon|during|when|while) (\w+ ){0,2}(exit|quit|shut)'}]
unless:
  - message: recursive_mutex lock failed
  - type: [SIGSEGV, EXC_BAD_ACCESS]
  # TensorFlow 2.20 prints the same line, at import.
  - mentions: {regex: '(?i)import (tensorflow|pyarrow)|tensorflow\W{1,40}(version\W{1,40})?2\.20'}
  - versions: {onnxruntime: "<1.21"}
cause: >-
  In versions 1.21 to 1.23, an environment that was never released is torn down by a static destructor after the
  logger's mutex is gone. Locking a destroyed mutex throws on Apple systems.
steps:
  - do: Release the environment before `main` returns.
    when: {facts: {language: [cpp, rust]}}
  - Use version 1.20.1, which is not affected.
fixed_in: {onnxruntime: 1.24.1}
sources:
  - https://github.com/microsoft/onnxruntime/issues/24579
  - https://github.com/microsoft/onnxruntime/pull/26445
  - https://github.com/livekit/agents-js/pull/1377
  - https://github.com/livekit/agents-js/issues/1375
examples:
  - |
    ONNX Runtime version: 1.22.0
    % ./classify model.onnx cat.jpg
    libc++abi: terminating with uncaught exception of type std::__1::system_error: mutex lock failed: Invalid argument
  - |
    * thread #1, queue = 'com.apple.main-thread', stop reason = signal SIGABRT
      * frame #0: 0x0000000182c19388 libsystem_kernel.dylib`__pthread_kill + 8
        frame #1: 0x0000000182c076b0 libc++abi.dylib`std::terminate() + 108
        frame #2: 0x00000001051c2f10 libonnxruntime.1.22.0.dylib`std::__1::unique_ptr<OrtEnv, std::__1::default_delete<OrtEnv>>::~unique_ptr() + 84
        frame #3: 0x0000000182b0a944 libsystem_c.dylib`__cxa_finalize_ranges + 416
        frame #4: 0x0000000182b0a704 libsystem_c.dylib`exit + 44
counterexamples:
  - |
    % python -c "import tensorflow, pyarrow"
    libc++abi: terminating due to uncaught exception of type std::__1::system_error: mutex lock failed: Invalid argument
  - |
    % python classify.py model.onnx
    libc++abi: terminating due to uncaught exception of type std::__1::system_error: recursive_mutex lock failed: Invalid argument
  - |
    % ./classify model.onnx dog.jpg
    libc++abi: terminating due to uncaught exception of type std::__1::system_error: mutex lock failed: Invalid argument
