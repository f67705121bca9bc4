id: litert-android-native-library-missing
title: the app has no native LiteRT library that fits its Java classes
runtime: litert
certainty: suspected
match:
  - message: {regex: 'No implementation found for .*org\.tensorflow\.lite\.|Failed to load native TensorFlow Lite methods'}
  - message: {regex: '(library|couldn''t find) \W{1,2}lib(tensorflowlite_(gpu_)?jni|LiteRt|litert_jni|task_\w+_jni)\.so'}
unless:
  - context: cannot locate symbol
cause: >-
  The Java classes and the native library are separate artifacts. The library is absent when the APK has none for the
  device's ABI, and lacks methods when another dependency brings a different version.
steps:
  - do: >-
      Keep one runtime, TensorFlow Lite or LiteRT, in one version; `./gradlew app:dependencies` shows which plugin
      brings another.
    when: {message: No implementation found}
  - >-
    Check in the APK Analyzer that `lib/` has the runtime's library for this device's ABI, and that `abiFilters` does
    not drop it.
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/java/src/main/java/org/tensorflow/lite/TensorFlowLite.java
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/g3doc/android/development.md
examples:
  - |
    java.lang.UnsatisfiedLinkError: No implementation found for long org.tensorflow.lite.NativeInterpreterWrapper.createErrorReporter(int)
counterexamples:
  - |
    java.lang.UnsatisfiedLinkError: No implementation found for void com.example.app.Camera.nativeOpen()
