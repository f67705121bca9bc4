id: coreml-mpsgraph-pass-manager-failed
title: Apple's MPSGraph compiler aborts on a Core ML model that runs on the GPU
runtime: coreml
certainty: suspected
match:
  # PyTorch's MPS backend fails the same assertion.
  - message: MLIR pass manager failed
    mentions: {regex: '(?i)core ?ml(\b|batch)|e5rt|mlpackage|mlmodel|\bct\.convert'}
  - message: 'MLIR pass manager failed'
    facts: {runtime: coreml}
unless:
  - frames: [libtorch]
cause: >-
  MPSGraph fails to compile the model's graph for the GPU and asserts, which cannot be caught. It depends
  on the graph and the OS version, and many reports began with iOS and macOS 26.
steps:
  - do: Keep the model off the GPU with `compute_units=ct.ComputeUnit.CPU_AND_NE`.
    when: {facts: {language: python}}
  - do: Keep the model off the GPU with `computeUnits = .cpuAndNeuralEngine`.
    unless: {facts: {language: python}}
workaround_confirmed: true
sources:
  - https://github.com/ultralytics/ultralytics/pull/24885
  - https://github.com/ultralytics/ultralytics/pull/25860
  - https://github.com/ultralytics/yolo-flutter-app/issues/446
examples:
  - |
    CoreML: loading detector.mlpackage
    MPSGraphExecutable.mm:5036: failed assertion `Error: MLIR pass manager failed'
counterexamples:
  - |
    Using torch device: mps
    MPSGraphExecutable.mm:1650: failed assertion `Error: MLIR pass manager failed'
