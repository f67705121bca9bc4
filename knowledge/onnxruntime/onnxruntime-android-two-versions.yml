id: onnxruntime-android-two-versions
title: the app's `libonnxruntime.so` is another version than its caller was linked with
runtime: onnxruntime
certainty: suspected
match:
  - message: {regex: 'cannot locate symbol \W{1,2}OrtGetApiBase|version \W{1,2}VERS_1\.\d+\.\d+\W{1,2} not found'}
cause: >-
  The library's symbols carry its exact version. Where two dependencies each bring a `libonnxruntime.so`, the app gets
  only one of them.
steps:
  - >-
    Make every dependency that bundles ONNX Runtime use the same version, and remove any `pickFirst` for
    `libonnxruntime.so`.
sources:
  - https://github.com/k2-fsa/sherpa-onnx/issues/566
  - https://github.com/microsoft/onnxruntime/issues/18271
examples:
  - |
    java.lang.UnsatisfiedLinkError: dlopen failed: cannot locate symbol "OrtGetApiBase" referenced by "/data/app/com.example.app/lib/arm64/libonnxruntime4j_jni.so"...
counterexamples:
  - |
    ImportError: /usr/local/lib/libLiteRt.so: version `VERS_1.0' not found (required by /opt/app/detector.so)
