id: litert-flutter-interpreter-busy
title: a second inference was started before the first had finished
runtime: litert
certainty: suspected
match:
  - message: Interpreter busy
    mentions: {regex: '(?i)tflite'}
cause: >-
  The `tflite` plugin has one interpreter and a flag that marks it busy. An inference that throws can leave the flag
  set.
steps:
  - Await each call, and drop camera frames while one is running.
  - Restart the app, and fix the first error in the log, which can leave the interpreter marked busy.
sources:
  - https://github.com/shaqian/flutter_tflite/issues/47
  - https://github.com/shaqian/flutter_tflite/issues/29
examples:
  - |
    java.lang.RuntimeException: Interpreter busy
        at sq.flutter.tflite.TflitePlugin.onMethodCall(TflitePlugin.java:175)
