id: mediapipe-android-library-not-loaded
title: MediaPipe's Java classes are used before their native library is loaded
runtime: mediapipe
certainty: confirmed
match:
  - message: {regex: 'No implementation found for .*com\.google\.mediapipe\.'}
cause: >-
  The framework's classes load no library by themselves, and two MediaPipe AARs in one app can pair the classes of one
  with the library of the other.
steps:
  - do: Call `System.loadLibrary("mediapipe_jni")` in a static block, before any framework class is used.
    unless: {mentions: {regex: 'loadLibrary\(|mediapipe[:.]tasks'}}
  - Keep one MediaPipe version among the app's dependencies and AARs.
sources:
  - https://github.com/google-ai-edge/mediapipe/blob/master/docs/getting_started/troubleshooting.md
examples:
  - |
    java.lang.UnsatisfiedLinkError: No implementation found for long com.google.mediapipe.framework.Graph.nativeCreateGraph()
