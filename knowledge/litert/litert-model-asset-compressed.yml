id: litert-model-asset-compressed
title: the model is compressed inside the APK, so it cannot be memory-mapped
runtime: litert
certainty: confirmed
match:
  - message: This file can not be opened as a file descriptor; it is probably compressed
    context: {regex: '(?i)tflite|tensorflow|litert|loadModelFile|loadMappedFile'}
cause: >-
  `AssetManager.openFd` works only on assets that are stored uncompressed. The Android Gradle plugin does
  that for `.tflite` files only from version 4.1, and not for other extensions.
steps:
  - >-
    Add `androidResources { noCompress "tflite" }` (`aaptOptions` in older Gradle plugins), with your model's extension,
    to the `android` block of `build.gradle`.
  - do: Check that `noCompress` is in the app module's own build file and names the model's extension, then rebuild cleanly.
    when: {mentions: noCompress}
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/g3doc/inference_with_metadata/codegen.md
  - https://github.com/tensorflow/tensorflow/issues/22333
examples:
  - |
    java.io.FileNotFoundException: This file can not be opened as a file descriptor; it is probably compressed
        at android.content.res.AssetManager.openFd(AssetManager.java:950)
        at org.tensorflow.lite.support.common.FileUtil.loadMappedFile(FileUtil.java:159)
counterexamples:
  - |
    java.io.FileNotFoundException: This file can not be opened as a file descriptor; it is probably compressed
        at android.content.res.AssetManager.openFd(AssetManager.java:950)
        at com.example.app.Player.loadSound(Player.java:31)
