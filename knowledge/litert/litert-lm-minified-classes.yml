id: litert-lm-minified-classes
title: R8 or ProGuard renamed methods that LiteRT-LM's native code calls by name
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'JNI DETECTED ERROR IN APPLICATION: (mid|fid|java_class) == null'}
    context: {regex: 'litertlm'}
  - message: {regex: 'no (non-)?static method "Lcom/google/ai/edge/litertlm/'}
cause: >-
  The native library looks up the getters and callbacks of LiteRT-LM's classes by name. A shrinker sees no caller for
  them, so only minified builds abort.
steps:
  - Add `-keep class com.google.ai.edge.litertlm.** { *; }` to `proguard-rules.pro`.
sources:
  - https://github.com/google-ai-edge/LiteRT-LM/issues/2406
  - https://github.com/agents-io/PokeClaw/pull/34
examples:
  - |
    Abort message: 'JNI DETECTED ERROR IN APPLICATION: mid == null
        in call to CallIntMethodV
        from long com.google.ai.edge.litertlm.LiteRtLmJni.nativeCreateConversation(long)'
counterexamples:
  - |
    Abort message: 'JNI DETECTED ERROR IN APPLICATION: mid == null
        in call to CallIntMethodV
        from long org.example.Player.open(long)'
