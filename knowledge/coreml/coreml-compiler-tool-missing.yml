id: coreml-compiler-tool-missing
title: the Core ML compiler comes with Xcode, not with the command line tools
runtime: coreml
certainty: confirmed
match:
  - message: {regex: 'unable to find utility \W{0,2}coreml(c|compiler)\b'}
cause: >-
  `xcrun` looks in the selected developer folder, which is often that of the command line tools even when Xcode is
  installed.
steps:
  - Install the full Xcode, and run `sudo xcode-select --switch /Applications/Xcode.app/Contents/Developer`.
sources:
  - https://github.com/apple/ml-stable-diffusion/issues/17
  - https://github.com/ggml-org/whisper.cpp/issues/770
  - https://github.com/hollance/MobileNet-CoreML/issues/3
examples:
  - |
    RuntimeError: xcrun: error: unable to find utility "coremlcompiler", not a developer tool or in PATH
counterexamples:
  - |
    RuntimeError: xcrun: error: unable to find utility "actool", not a developer tool or in PATH
