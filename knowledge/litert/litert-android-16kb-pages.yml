id: litert-android-16kb-pages
title: this device has 16 KB memory pages, and the old TensorFlow Lite library is aligned for 4 KB
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'lib(tensorflowlite\w*|task_\w+_jni)\.so\W* program alignment \(\d+\) cannot be smaller than system page size'}
cause: >-
  The alignment is fixed when a library is linked, so no setting of the app changes it. The Select ops and Task
  libraries were not published again with 16 KB alignment.
steps:
  - do: >-
      Replace the `org.tensorflow:tensorflow-lite` dependencies with `com.google.ai.edge.litert:litert` 1.4.1 or later,
      including one that a plugin brings.
    unless: {message: {regex: 'flex|task_'}}
  - do: Convert the model with builtin ops only, or build the Flex library yourself with 16 KB alignment.
    when: {message: {regex: 'flex'}}
  - do: Move from the Task Library to MediaPipe Tasks or to LiteRT's interpreter.
    when: {message: {regex: 'task_'}}
outranks: [litert-android-native-library-missing]
sources:
  - https://github.com/google-ai-edge/LiteRT/issues/4286
  - https://github.com/tensorflow/tensorflow/issues/94048
  - https://github.com/tensorflow/tensorflow/issues/100533
examples:
  - |
    java.lang.UnsatisfiedLinkError: dlopen failed: "/data/app/lib/x86_64/libtensorflowlite_jni.so" program alignment (4096) cannot be smaller than system page size (16384)
counterexamples:
  - |
    java.lang.UnsatisfiedLinkError: dlopen failed: "/data/app/lib/x86_64/libwidget.so" program alignment (4096) cannot be smaller than system page size (16384)
