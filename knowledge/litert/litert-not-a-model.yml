id: litert-not-a-model
title: the data given to LiteRT is not a valid `.tflite` model
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'Model provided (has model identifier .{0,20} should be ''TFL3''|must have at least 7 bytes)'}
  - message: {regex: '(?i)(The model|ByteBuffer) is not a valid (flatbuffer (file|buffer|model)|TensorFlow Lite model flatbuffer)'}
cause: >-
  A model is a FlatBuffer with `TFL3` in bytes 4 to 7. This data is another format (Keras, a SavedModel, a
  web page, a Git LFS pointer), or is cut short.
steps:
  - >-
    Check that `xxd -l 8 model.tflite` ends in `TFL3` and that the size is the original's; if not, download or convert
    it again.
  - do: Compare the file's size with the original's, and download or convert it again.
    when: {facts: {os: windows}}
  - do: >-
      Map an asset with its descriptor's `startOffset` and `declaredLength`, since the descriptor covers the whole APK.
    when: {facts: {os: android}}
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/converter/core/model_builder_base.h
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/java/src/main/native/nativeinterpreterwrapper_jni.cc
examples:
  - |
    ValueError: Model provided has model identifier 'CTYP', should be 'TFL3'
  - |
    java.lang.IllegalArgumentException: ByteBuffer is not a valid TensorFlow Lite model flatbuffer
        at org.tensorflow.lite.NativeInterpreterWrapper.createModelWithBuffer(Native Method)
counterexamples:
  - |
    ValueError: Could not open 'model.tflite'.
