id: mediapipe-android-20230731-load-crash
title: the MediaPipe Tasks build numbered 0.20230731 crashes while its library loads
runtime: mediapipe
certainty: suspected
match:
  # That build is stripped; these are its addresses in tasks-vision and tasks-text on arm64.
  - context: [{regex: 'pc (0x)?0*889550\b'}, {regex: 'pc (0x)?0*(88a964|5e9600)\b'}]
  - context: [{regex: 'pc (0x)?0*4faf48\b'}, {regex: 'pc (0x)?0*4fc35c\b'}]
  - type: SIGSEGV
    frames: [call_constructors, {regex: 'com\.google\.mediapipe\.tasks\..*<clinit>'}]
  - type: SIGSEGV
    frames: [call_constructors]
    mentions: {regex: '\b0\.20230731\b'}
  - type: SIGSEGV
    frames: [{regex: 'LoadNativeLibrary|JVM_NativeLoad'}]
    mentions: {regex: '\b0\.20230731\b'}
cause: >-
  That build crashes in a static initialiser on some phones. It dates from 2023 but sorts above every
  0.10.x release, so tools offer it as the newest.
steps:
  - >-
    Pin `com.google.mediapipe:tasks-*` to an explicit 0.10.x or later release, and do not accept 0.20230731 as an
    upgrade.
workaround_confirmed: true
sources:
  - https://github.com/google-ai-edge/mediapipe/issues/4685
  - https://github.com/google-ai-edge/mediapipe-samples/issues/300
  - https://github.com/google-ai-edge/mediapipe-samples/issues/375
  - https://github.com/google-ai-edge/mediapipe-samples/issues/574
  - https://github.com/jggomez/AndroidMediaPipe/issues/1
  - https://github.com/google-ai-edge/mediapipe/issues/6089
examples:
  - |
    Fatal signal 11 (SIGSEGV), code 1 (SEGV_MAPERR), fault addr 0x2a7f10430ea0f8 in tid 2900 (com.example.app), pid 2900 (com.example.app)
      #00 pc 0000000000889550  /data/app/com.example.app/base.apk
      #01 pc 000000000088a964  /data/app/com.example.app/base.apk
      #02 pc 00000000005e9600  /data/app/com.example.app/base.apk
      #03 pc 0000000000050b00  /apex/com.android.runtime/bin/linker64 (__dl__ZN6soinfo17call_constructorsEv+752)
counterexamples:
  - |
    java.lang.IllegalStateException: no caller found on the stack for: a1.b
        at com.google.common.flogger.FluentLogger.forEnclosingClass(FluentLogger.java:68)
        at com.google.mediapipe.framework.Graph.<clinit>(Graph.java)
  - |
    java.lang.UnsatisfiedLinkError: dlopen failed: library "libmediapipe_tasks_vision_jni.so" not found
        at com.google.mediapipe.tasks.vision.core.BaseVisionTaskApi.<clinit>(BaseVisionTaskApi.java:39)
  - |
    Fatal signal 11 (SIGSEGV), code 1 (SEGV_MAPERR), fault addr 0x10 in tid 2900 (com.example.app), pid 2900 (com.example.app)
      #00 pc 0000000000021550  /data/app/com.example.app/lib/arm64/libaudio.so
      #01 pc 0000000000050b00  /apex/com.android.runtime/bin/linker64 (__dl__ZN6soinfo17call_constructorsEv+752)
