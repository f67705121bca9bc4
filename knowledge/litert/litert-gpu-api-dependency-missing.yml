id: litert-gpu-api-dependency-missing
title: the GPU delegate's API classes are in a separate dependency
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'org[./]tensorflow[./]lite[./]gpu[./]GpuDelegateFactory'}
    type: [NoClassDefFoundError, ClassNotFoundException]
  - message: {regex: 'Failed resolution of: Lorg/tensorflow/lite/gpu/GpuDelegateFactory|Missing class org\.tensorflow\.lite\.gpu\.GpuDelegateFactory'}
cause: >-
  `GpuDelegateFactory` is in the `-gpu-api` artifact, which some releases of the GPU artifact do not pull in.
steps:
  - >-
    Add `org.tensorflow:tensorflow-lite-gpu-api` (for LiteRT, `com.google.ai.edge.litert:litert-gpu-api`), in the
    version of your GPU dependency.
sources:
  - https://github.com/tensorflow/tensorflow/issues/61091
  - https://github.com/google-ai-edge/LiteRT/blob/main/ci/build_android_package.sh
examples:
  - |
    java.lang.NoClassDefFoundError: Failed resolution of: Lorg/tensorflow/lite/gpu/GpuDelegateFactory$Options;
        at org.tensorflow.lite.gpu.GpuDelegate.<init>(GpuDelegate.java:53)
