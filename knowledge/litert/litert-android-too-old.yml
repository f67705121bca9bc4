id: litert-android-too-old
title: this build of the runtime needs a newer Android than the device has
runtime: litert
certainty: confirmed
match:
  - context: [{regex: '\b(strtod_l|strtof_l|__register_atfork)\W{1,2} referenced by'}, {regex: '(?i)tensorflow.?lite|litert'}]
cause: >-
  The library was linked against a later API level: `__register_atfork` came with Android 6 (API 23), and `strtod_l`
  with Android 8 (API 26).
steps:
  - do: To keep Android 7, use LiteRT 2.1.3 or later, which is no longer linked against API 26.
    when: {versions: {litert: ">=2,<2.1.3"}}
  - do: To keep Android 5 to 7, use `com.google.ai.edge.litert:litert` 1.4.1, which is linked against API 21.
    unless: {versions: {litert: ">=1.4.1"}}
  - Raise the app's `minSdk` to 26.
sources:
  - https://github.com/google-ai-edge/LiteRT/issues/3274
  - https://github.com/google-ai-edge/LiteRT/commit/7f1d217c77017e45e8696ff2d992b4f7b7025560
  - https://github.com/google-ai-edge/LiteRT/blob/v2.1.3/ci/build_android_package.sh
  - https://github.com/tensorflow/tensorflow/issues/61951
  - https://github.com/tensorflow/tensorflow/issues/31114
  - https://github.com/tensorflow/flutter-tflite/issues/144
examples:
  - |
    java.lang.UnsatisfiedLinkError: dlopen failed: cannot locate symbol "strtod_l" referenced by "/data/app/com.example.app-2/lib/arm64/libtensorflowlite_jni.so"...
counterexamples:
  - |
    java.lang.UnsatisfiedLinkError: dlopen failed: cannot locate symbol "strtod_l" referenced by "/data/app/com.example.app-2/lib/arm64/libsqlite.so"...
