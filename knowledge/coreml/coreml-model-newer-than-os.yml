id: coreml-model-newer-than-os
title: the Core ML model needs a newer OS or Xcode than this one
runtime: coreml
certainty: confirmed
match:
  - message: {regex: 'Unknown opset \W{0,2}CoreML\d+'}
  - message: {regex: 'The (\.ml)?model supplied is of version \d+, intended for a newer version of'}
  - message: {regex: 'The specification has version \d+ but the Core ML framework version installed only supports'}
  # Before macOS 12, Core ML does not know the package format.
  - message: Model specification version field missing or corrupt
    mentions: {regex: 'mlprogram|mlpackage'}
    versions: {macos: "<12"}
cause: >-
  The deployment target chosen at conversion sets the model's opset and version. `CoreML6` (version 7) needs iOS 16 or
  macOS 13, `CoreML7` (8) iOS 17 or macOS 14, `CoreML8` (9) iOS 18 or macOS 15, and `CoreML9` (10) version 26.
steps:
  - do: Run it on iOS 16 or macOS 13 at least, or convert for an older `minimum_deployment_target`.
    when: {message: {regex: 'CoreML6|(of|has) version 7\b'}}
  - do: Run it on iOS 17 or macOS 14 at least, or convert for an older `minimum_deployment_target`.
    when: {message: {regex: 'CoreML7|(of|has) version 8\b'}}
  - do: Run it on iOS 18 or macOS 15 at least, or convert for an older `minimum_deployment_target`.
    when: {message: {regex: 'CoreML8|(of|has) version 9\b'}}
  - do: Convert again with a `minimum_deployment_target` that this system meets, or update the system.
    unless: {message: {regex: 'CoreML[678]|(of|has) version [789]\b'}}
sources:
  - https://github.com/pytorch/executorch/blob/main/docs/source/backends/coreml/coreml-troubleshooting.md
  - https://github.com/apple/coremltools/blob/main/coremltools/__init__.py
  - https://github.com/apple/ml-stable-diffusion/issues/25
  - https://github.com/apple/coremltools/issues/1323
examples:
  - |
    RuntimeError: Error compiling model: "Error reading protobuf spec. validator error: The .mlmodel supplied is of version 5, intended for a newer version of Xcode."
  - |
    RuntimeError: Error compiling model: "Failed to parse the model specification. Error: Unable to parse ML Program: at unknown location: Unknown opset 'CoreML8'.".
  - |
    RuntimeError: Error compiling model: "Error reading protobuf spec. validator error: The model supplied is of version 7, intended for a newer version of Xcode. This version of Xcode supports model version 6 or earlier.".
counterexamples:
  - |
    RuntimeError: Error compiling model: "Error reading protobuf spec. validator error: unable to deserialize object".
