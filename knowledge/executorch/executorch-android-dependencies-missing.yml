id: executorch-android-dependencies-missing
title: a local ExecuTorch AAR is used without the two libraries that it needs
runtime: executorch
certainty: confirmed
match:
  - message: {regex: '(NoClassDefFoundError|ClassNotFoundException|Failed resolution of|Didn.t find class).{0,40}com[./]facebook[./](soloader|jni)|library "libfbjni\.so" not found'}
    facts: {runtime: executorch}
cause: An AAR file carries no list of dependencies, unlike the Maven package.
steps:
  - >-
    Add `com.facebook.soloader:soloader` and `com.facebook.fbjni:fbjni` to the Gradle dependencies, or use
    `org.pytorch:executorch-android` from Maven, which brings both.
sources:
  - https://github.com/pytorch/executorch/blob/main/docs/source/using-executorch-android.md
examples:
  - |
    java.lang.NoClassDefFoundError: Failed resolution of: Lcom/facebook/soloader/nativeloader/NativeLoader;
        at org.pytorch.executorch.Module.load(Module.java:50)
counterexamples:
  - |
    java.lang.NoClassDefFoundError: Failed resolution of: Lcom/facebook/soloader/SoLoader;
        at com.example.app.MainApplication.onCreate(MainApplication.java:50)
