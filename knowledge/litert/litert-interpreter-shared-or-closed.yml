id: litert-interpreter-shared-or-closed
title: the interpreter failed while running, often after a close or from two threads
runtime: litert
certainty: symptom
match:
  - message: {regex: 'The Interpreter has already been closed|Interpreter already deleted'}
  - type: [SIGSEGV, SIGBUS]
    frames: [{regex: 'NativeInterpreterWrapper[._](run|allocateTensors|resizeInput|delete)|tensorflow[._]lite[._]Tensor(Impl)?[._](write|read)'}]
  - type: [SIGSEGV, SIGBUS]
    frames: [libtensorflowlite_jni.so]
unless:
  - frames: [{regex: 'libtensorflowlite_gpu|nnapi|LoadNativeLibrary|call_constructors'}]
cause: >-
  An interpreter is not thread-safe, and `close()` frees its memory at once. Camera frames that arrive after the screen
  has closed are the usual case. A crash on the very first run has another cause.
steps:
  - do: Run and close the interpreter on one single-thread executor, and stop the frames that feed it before closing.
    when: [{message: already}, {mentions: {regex: '(?i)random|sometimes|occasional|intermittent|rare|in production|crashlytics|play console|(some|few) (users|devices)|threads|(another|background|second) thread|close\(|onDestroy|onPause'}}]
  - do: >-
      Run the model with `benchmark_model` on the same device: a crash there lies in a kernel, not in the app.
    unless: {message: already}
    look_further: true
workaround_confirmed: false
sources:
  - https://github.com/tensorflow/tensorflow/issues/27839
  - https://github.com/tensorflow/tensorflow/issues/26365
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/java/src/main/java/org/tensorflow/lite/Interpreter.java
examples:
  - |
    java.lang.IllegalStateException: Internal error: The Interpreter has already been closed.
  - |
    Fatal signal 11 (SIGSEGV), code 1 (SEGV_MAPERR), fault addr 0x28 in tid 4121 (camera), pid 4100 (com.example.app)
    backtrace:
          #00 pc 00000000001d12c8  /data/app/com.example.app/lib/arm64/libtensorflowlite_jni.so
          #01 pc 000000000002a1b0  /data/app/com.example.app/lib/arm64/libtensorflowlite_jni.so (Java_org_tensorflow_lite_NativeInterpreterWrapper_run+88)
