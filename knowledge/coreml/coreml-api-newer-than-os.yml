id: coreml-api-newer-than-os
title: the code calls a Core ML method that this OS version does not have
runtime: coreml
certainty: suspected
match:
  - message: {regex: '[-+]\[ML(Model|MultiArray|ModelConfiguration|ModelAsset) [\w:]+\]: unrecognized selector sent to'}
cause: >-
  The binary was built against a newer SDK and does not check the system's version. ExecuTorch's Core ML backend needs
  iOS 16 or macOS 13.
steps:
  - do: Update ExecuTorch to 0.5.0 or later, which checks the OS version before this call.
    when: {message: 'compileModelAtURL:completionHandler:', facts: {runtime: executorch}}
    unless: {versions: {executorch: ">=0.5"}}
  - do: Run on iOS 16 or macOS 13 at least, or use a model lowered with `XnnpackPartitioner` on older systems.
    when: {facts: {runtime: executorch}}
  - do: Update the OS, or use a coremltools before 7.0, which does not call `getBytesWithHandler:`.
    when: {message: getBytesWithHandler}
    unless: {facts: {runtime: executorch}}
  - do: Update the OS, or use an older release of the library that makes the call.
    unless: [{facts: {runtime: executorch}}, {message: getBytesWithHandler}]
sources:
  - https://github.com/pytorch/executorch/issues/6984
  - https://github.com/pytorch/executorch/pull/7007
  - https://github.com/pytorch/executorch/blob/main/docs/source/backends/coreml/coreml-overview.md
  - https://github.com/apple/coremltools/blob/main/coremlpython/CoreMLPythonUtils.mm
examples:
  - |
    *** Terminating app due to uncaught exception 'NSInvalidArgumentException', reason: '+[MLModel compileModelAtURL:completionHandler:]: unrecognized selector sent to class 0x1daa80000'
counterexamples:
  - |
    *** Terminating app due to uncaught exception 'NSInvalidArgumentException', reason: '-[NSNull length]: unrecognized selector sent to instance 0x1daa80000'
