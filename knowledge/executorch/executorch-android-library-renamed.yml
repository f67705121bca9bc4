id: executorch-android-library-renamed
title: your native library asks for ExecuTorch's by its name at build time
runtime: executorch
certainty: suspected
match:
  - message: {regex: 'library "libexecutorch_jni\.so" not found: needed by'}
cause: >-
  The library is built as `libexecutorch_jni.so`, and keeps that SONAME when the AAR packages it as
  `libexecutorch.so`.
steps:
  - Call `System.loadLibrary("executorch")` before loading your own library, so that the linker already knows the name.
sources:
  - https://github.com/pytorch/executorch/blob/main/scripts/build_android_library.sh
  - https://github.com/pytorch/executorch/issues/17992
  - https://github.com/software-mansion/react-native-executorch/issues/1467
examples:
  - |
    java.lang.UnsatisfiedLinkError: dlopen failed: library "libexecutorch_jni.so" not found: needed by /data/app/com.example.app/lib/arm64/libapp.so in namespace clns-6
counterexamples:
  - |
    java.lang.UnsatisfiedLinkError: dlopen failed: library "libexecutorch.so" not found
