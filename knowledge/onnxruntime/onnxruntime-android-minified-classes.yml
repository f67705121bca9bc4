id: onnxruntime-android-minified-classes
title: R8 removed or renamed classes that ONNX Runtime's native code looks up
runtime: onnxruntime
certainty: confirmed
match:
  - context: [{regex: 'JNI DETECTED ERROR IN APPLICATION: (java_class|mid) == null'}, ai.onnxruntime]
  - context: {regex: '(NoSuchMethodError|ClassNotFoundException|NoClassDefFoundError).*\bL?ai[./]onnxruntime[./](TensorInfo|OnnxTensor|OrtException|NodeInfo|OnnxValue|MapInfo|SequenceInfo)'}
cause: The JNI layer creates Java objects by class name, which a minified release build does not keep.
steps:
  - Add `-keep class ai.onnxruntime.** { *; }` to `proguard-rules.pro`.
sources:
  - https://github.com/microsoft/onnxruntime/issues/17847
  - https://github.com/microsoft/onnxruntime/issues/31198
  - https://github.com/Netesh5/image_background_remover/pull/23
examples:
  - |
    Fatal signal 6 (SIGABRT), code -1 (SI_QUEUE) in tid 4121 (worker), pid 4100 (com.example.app)
    Abort message: 'JNI DETECTED ERROR IN APPLICATION: java_class == null
        in call to GetMethodID
        from boolean[] ai.onnxruntime.OrtSession.run(long, long, long)'
counterexamples:
  - |
    Fatal signal 6 (SIGABRT), code -1 (SI_QUEUE) in tid 4121 (worker), pid 4100 (com.example.app)
    Abort message: 'JNI DETECTED ERROR IN APPLICATION: java_class == null
        in call to GetMethodID
        from void com.example.app.Camera.open()'
