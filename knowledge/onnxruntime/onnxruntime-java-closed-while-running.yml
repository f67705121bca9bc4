id: onnxruntime-java-closed-while-running
title: a session or tensor was probably closed while native code still used it
runtime: onnxruntime
certainty: symptom
match:
  - message: {regex: 'Trying to (score|close|use) an? (already )?closed (OrtSession|OnnxValue|OnnxTensor)'}
  - type: [SIGSEGV, EXCEPTION_ACCESS_VIOLATION]
    frames: [{regex: 'libonnxruntime4j_jni|Java_ai_onnxruntime_(OrtSession_(run|closeSession)|OnnxTensor_)'}]
  - type: SIGSEGV
    frames: [{regex: 'OrtApis::ReleaseValue'}]
    facts: {language: java}
unless:
  - frames: [{regex: 'createSession|CreateSession'}]
cause: >-
  `close()` frees native memory at once, without waiting for a run on another thread, and closing a `Result` closes its
  tensors too. A crash on every run has another cause.
steps:
  - >-
    Close the session only after every `run()` has returned, and close each tensor or its `Result` once, after its last
    use.
workaround_confirmed: false
sources:
  - https://github.com/microsoft/onnxruntime/issues/21812
  - https://github.com/microsoft/onnxruntime/issues/19125
examples:
  - |
    Fatal signal 11 (SIGSEGV), code 1 (SEGV_MAPERR), fault addr 0x220 in tid 4121 (worker), pid 4100 (com.example.app)
    backtrace:
          #00 pc 0000000000469384  /data/app/com.example.app/lib/arm64/libonnxruntime.so
          #01 pc 000000000000e678  /data/app/com.example.app/lib/arm64/libonnxruntime4j_jni.so (Java_ai_onnxruntime_OrtSession_run+716)
