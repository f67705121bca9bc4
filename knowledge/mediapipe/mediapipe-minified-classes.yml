id: mediapipe-minified-classes
title: R8 or ProGuard renamed classes that MediaPipe finds by reflection
runtime: mediapipe
certainty: confirmed
match:
  - message: no caller found on the stack for
    context: com.google.mediapipe
  - message: {regex: 'Field \w+_ for \S+ not found\. Known fields are'}
    context: com.google.mediapipe
cause: >-
  MediaPipe's logger inspects the call stack, and its protocol buffers look up fields by name. Both break
  in a minified build without keep rules.
steps:
  - do: >-
      Add `-keep class com.google.mediapipe.** { *; }` and `-keep class com.google.common.flogger.** { *; }` to
      `proguard-rules.pro`.
    unless: {message: Known fields are}
  - Add `-keepclassmembers class * extends com.google.protobuf.GeneratedMessageLite { *; }` to `proguard-rules.pro`.
sources:
  - https://github.com/google-ai-edge/mediapipe/issues/5514
  - https://github.com/google-ai-edge/mediapipe/issues/5201
  - https://github.com/google-ai-edge/mediapipe/issues/4806
examples:
  - |
    java.lang.IllegalStateException: no caller found on the stack for: a1.b
        at com.google.common.flogger.FluentLogger.forEnclosingClass(FluentLogger.java:68)
        at com.google.mediapipe.framework.Graph.<clinit>(Graph.java)
  - |
    java.lang.RuntimeException: Field platform_ for b2.c not found. Known fields are [public static final b2.c b2.c.d]
        at com.google.mediapipe.tasks.core.a.b(Unknown Source:12)
counterexamples:
  - |
    java.lang.IllegalStateException: no caller found on the stack for: a1.b
        at com.google.common.flogger.FluentLogger.forEnclosingClass(FluentLogger.java:68)
        at com.example.app.Log.<clinit>(Log.java)
