id: executorch-android-abi-missing
title: the app has no ExecuTorch library for this device's processor
runtime: executorch
certainty: suspected
match:
  - message: {regex: 'library "libexecutorch\w*\.so" not found|couldn.t find (DSO to load: )?"?libexecutorch\w*\.so'}
unless:
  - message: 'needed by'
cause: >-
  The AAR is built for `arm64-v8a` and `x86_64` only, and one that you build has only the ABIs that you name. Many
  watches and TV boxes run 32-bit Android.
steps:
  - >-
    Compare `adb shell getprop ro.product.cpu.abi` with the APK's `lib/` folders; the released AAR has only
    `arm64-v8a` and `x86_64`.
  - >-
    Run `scripts/build_android_library.sh` with `ANDROID_ABIS` set to that ABI; since 1.0, a 32-bit one first needs its
    own `android-<ABI>` preset in `CMakePresets.json`.
sources:
  - https://github.com/pytorch/executorch/blob/main/scripts/build_android_library.sh
  - https://github.com/pytorch/executorch/issues/6301
  - https://github.com/pytorch/executorch/issues/16405
  - https://github.com/pytorch/executorch/blob/main/CMakePresets.json
examples:
  - |
    java.lang.UnsatisfiedLinkError: dlopen failed: library "libexecutorch.so" not found
counterexamples:
  - |
    java.lang.UnsatisfiedLinkError: dlopen failed: library "libtensorflowlite_jni.so" not found
