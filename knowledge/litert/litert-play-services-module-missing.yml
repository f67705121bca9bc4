id: litert-play-services-module-missing
title: Google Play services has no LiteRT module on this device
runtime: litert
certainty: suspected
match:
  - context: {regex: 'No acceptable module com\.google\.android\.gms\.tflite|Error loading TFLite (GPU delegate )?module|TfLite\.API is not available'}
cause: >-
  With the Play services runtime, the interpreter and its GPU delegate are modules that the device downloads. Not every
  device gets them.
steps:
  - do: Enable GPU support only where `TfLiteGpu.isGpuDelegateAvailable(context)` says so.
    when: {context: {regex: 'tflite_gpu|GPU delegate module'}}
  - Bundle the runtime, `com.google.ai.edge.litert:litert`, for devices without the module.
sources:
  - https://github.com/tensorflow/tensorflow/issues/60544
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/g3doc/android/delegates/gpu.md
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/g3doc/android/java.md
examples:
  - |
    android.os.RemoteException: Error loading TFLite GPU delegate module
        at com.google.android.gms.tflite.dynamite.TfLiteDynamiteLoaderImpl.b(Unknown Source:8)
