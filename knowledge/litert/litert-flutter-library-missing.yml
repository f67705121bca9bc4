id: litert-flutter-library-missing
title: the Flutter plugin's native library is not in the app
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'Failed to load dynamic library.*(lib)?tensorflowlite_c'}
unless:
  - context: cannot locate symbol
outranks: [litert-android-native-library-missing]
cause: The plugin bundles the runtime only for Android and iOS, and its 0.9 releases did not even for Android.
steps:
  - do: Upgrade `tflite_flutter` to 0.10 or later, which fetches the Android library itself.
    when: {message: {regex: 'libtensorflowlite_c\.so'}}
  - do: Build the C library for this desktop system, and add it to the app as the plugin's README shows.
    unless: {message: {regex: 'libtensorflowlite_c\.so'}}
sources:
  - https://github.com/tensorflow/flutter-tflite/blob/main/README.md
  - https://github.com/tensorflow/flutter-tflite/blob/main/CHANGELOG.md
examples:
  - |
    Unhandled Exception: Invalid argument(s): Failed to load dynamic library 'libtensorflowlite_c.so': dlopen failed: library "libtensorflowlite_c.so" not found
