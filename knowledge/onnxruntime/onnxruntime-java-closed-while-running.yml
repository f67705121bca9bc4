id: onnxruntime-java-closed-while-running
title: native code failed under the Java API, often because of an early `close()`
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
  - do: >-
      Close the session only after every `run()` has returned, and close each tensor or its `Result` once, after its
      last use.
    when: [{message: closed}, {frames: [ReleaseValue]}, {mentions: {regex: '(?i)random|sometimes|occasional|intermittent|rare|in production|crashlytics|play console|(some|few) (users|devices)|threads|(another|background|second) thread|close\(|onDestroy|onPause'}}]
  - do: >-
      Run the same model and inputs with Python's `onnxruntime`: a crash there lies in a kernel, not in the app.
    unless: {message: closed}
    look_further: true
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
