id: mediapipe-android-abi-missing
title: the app has no MediaPipe library for this device's processor
runtime: mediapipe
certainty: suspected
match:
  - message: {regex: '(library|couldn''t find) \W{1,2}lib(mediapipe_(tasks_(\w+_)?)?jni|llm_inference_engine_jni|imagegenerator_gpu)\.so'}
unless:
  - message: DllNotFoundException
  - type: DllNotFoundException
cause: >-
  The AARs contain libraries for only some ABIs, which differ by release. Most reports come from x86 or x86-64
  emulators, and some from 32-bit phones.
steps:
  - do: Run on an `arm64-v8a` phone or emulator image.
    unless: {facts: {arch: arm64}}
  - >-
    Check in the APK Analyzer that `lib/` has that library for this device's ABI, and that `abiFilters` does not drop
    it.
sources:
  - https://github.com/google-ai-edge/mediapipe/issues/5362
  - https://github.com/google-ai-edge/mediapipe/issues/6087
  - https://github.com/google-ai-edge/mediapipe-samples/issues/417
examples:
  - |
    java.lang.UnsatisfiedLinkError: dlopen failed: library "libmediapipe_tasks_vision_jni.so" not found
        at java.lang.Runtime.loadLibrary0(Runtime.java:1082)
  - |
    java.lang.UnsatisfiedLinkError: dlopen failed: library "libmediapipe_tasks_jni.so" not found
        at java.lang.Runtime.loadLibrary0(Runtime.java:1082)
counterexamples:
  - |
    java.lang.UnsatisfiedLinkError: dlopen failed: library "libopencv_java4.so" not found
