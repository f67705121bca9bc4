id: litert-gpu-opencl-not-found
title: LiteRT's GPU delegate cannot load OpenCL, and its OpenGL fallback fails
runtime: litert
certainty: confirmed
match:
  - message: {regex: '(Can not open OpenCL library on this device|OpenCL library not loaded) - dlopen failed: library \W{0,2}libOpenCL[\w-]*\.so\W{0,2} not found'}
    context: {regex: 'TfLiteGpuDelegate (Init|Invoke|Prepare)|Failed to (apply delegate|run on the given Interpreter)'}
cause: >-
  An app that targets Android 12 or later can load a vendor's library only if its manifest declares it,
  and some devices have no OpenCL at all. The delegate then uses OpenGL, which supports fewer models.
steps:
  - do: >-
      Add `<uses-native-library android:name="libOpenCL.so" android:required="false" />` inside `<application>` in the
      manifest, and the same for `libOpenCL-pixel.so`.
    unless: [{mentions: uses-native-library}, {facts: {host: emulator}}, {versions: {android: "<12"}}]
  - >-
    Catch the exception and create the interpreter without the GPU delegate, since some devices and emulators have no
    OpenCL.
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/java/AndroidManifestGpuApi.xml
  - https://github.com/tensorflow/tensorflow/issues/60720
  - https://github.com/tensorflow/tensorflow/issues/48001
examples:
  - |
    java.lang.IllegalArgumentException: Internal error: Failed to apply delegate: Can not open OpenCL library on this device - dlopen failed: library "libOpenCL.so" not found
    Falling back to OpenGL
    TfLiteGpuDelegate Prepare: delegate is not initialized
counterexamples:
  - |
    java.lang.IllegalArgumentException: Internal error: Failed to apply delegate: Can not open OpenCL library on this device - undefined symbol: clGetCommandBufferInfoKHR
