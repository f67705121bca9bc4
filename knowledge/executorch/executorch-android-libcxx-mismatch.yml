id: executorch-android-libcxx-mismatch
title: the app's `libc++_shared.so` comes from an older NDK than ExecuTorch's library
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'cannot locate symbol "_Z\w*St6__ndk1\w+" referenced by ".{0,200}libexecutorch\w*\.so'}
cause: >-
  An app packages one `libc++_shared.so`, often the copy from fbjni. A library built with a newer NDK needs symbols
  which that copy lacks.
steps:
  - >-
    Use the `com.facebook.fbjni:fbjni` version that your ExecuTorch release names, as the Maven package
    `org.pytorch:executorch-android` does.
  - Build ExecuTorch with the NDK version that its Android guide names.
sources:
  - https://github.com/pytorch/executorch/pull/6163
  - https://github.com/pytorch/executorch/issues/4384
  - https://github.com/pytorch/executorch/issues/7491
  - https://github.com/pytorch/executorch/blob/main/docs/source/using-executorch-android.md
examples:
  - |
    java.lang.UnsatisfiedLinkError: dlopen failed: cannot locate symbol "_ZTVNSt6__ndk114basic_ifstreamIcNS_11char_traitsIcEEEE" referenced by "/data/app/com.example.app/lib/arm64/libexecutorch.so"
counterexamples:
  - |
    java.lang.UnsatisfiedLinkError: dlopen failed: cannot locate symbol "dl_iterate_phdr" referenced by "libapp.so"
