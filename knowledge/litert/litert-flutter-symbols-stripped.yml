id: litert-flutter-symbols-stripped
title: Xcode stripped the runtime's symbols, which Dart looks up by name
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'Failed to lookup symbol.*dlsym ?\(RTLD_DEFAULT, (TfLite|TFL)\w+'}
cause: The runtime is linked statically on iOS, and an archive build removes all symbols by default.
steps:
  - do: In Xcode, set Runner's Build Settings > Strip Style to Non-Global Symbols.
    unless: {mentions: {regex: '(?i)non-global'}}
  - do: Test on a physical device, since the plugin may not work in the simulator.
    when: {facts: {host: simulator}}
sources:
  - https://github.com/tensorflow/flutter-tflite/blob/main/README.md
  - https://github.com/tensorflow/flutter-tflite/issues/53
  - https://github.com/tensorflow/flutter-tflite/issues/96
examples:
  - |
    Unhandled Exception: Invalid argument(s): Failed to lookup symbol 'TfLiteModelCreate': dlsym(RTLD_DEFAULT, TfLiteModelCreate): symbol not found
counterexamples:
  - |
    Unhandled Exception: Invalid argument(s): Failed to lookup symbol 'sqlite3_open': dlsym(RTLD_DEFAULT, sqlite3_open): symbol not found
