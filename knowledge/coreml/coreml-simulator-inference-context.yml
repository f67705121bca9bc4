id: coreml-simulator-inference-context
title: Vision cannot set up the model's compute device, as happens in the simulator
runtime: coreml
certainty: suspected
match:
  - message: {regex: 'Could not create inference context|(Failed to|Could not) create [Ee]spresso context'}
cause: The simulator has no Neural Engine, and some Vision requests do not fall back to the CPU there.
steps:
  - do: Run on a physical device.
    unless: {mentions: {regex: '(?i)(real|physical) device'}}
  - In simulator builds, set `request.usesCPUOnly = true`; this helps your own models, but not every built-in request.
sources:
  - https://github.com/artemnovichkov/StickerViewExample/issues/1
  - https://github.com/lovoo/NSFWDetector/pull/30
examples:
  - |
    App/Loader.swift:31: Fatal error: 'try!' expression unexpectedly raised an error: Error Domain=com.apple.Vision Code=9 "Could not create inference context"
