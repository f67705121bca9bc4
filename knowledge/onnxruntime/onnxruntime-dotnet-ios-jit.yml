id: onnxruntime-dotnet-ios-jit
title: this release's .NET binding needs a JIT compiler, which iOS forbids
runtime: onnxruntime
certainty: confirmed
match:
  - context: {regex: 'Attempting to JIT compile method .*Microsoft\.ML\.OnnxRuntime\.NativeMethods'}
cause: >-
  Some of the binding's delegates lacked the attribute that makes Mono compile them ahead of time. It was reported on
  1.16.x.
steps:
  - Upgrade both ONNX Runtime packages to a current release.
sources:
  - https://github.com/microsoft/onnxruntime/pull/18390
  - https://github.com/microsoft/onnxruntime/issues/18363
  - https://github.com/microsoft/onnxruntime/issues/16463
examples:
  - |
    System.ExecutionEngineException: Attempting to JIT compile method '(wrapper managed-to-native) intptr Microsoft.ML.OnnxRuntime.NativeMethods/DGetMapKeyType:wrapper_aot_native (object,intptr,intptr&)' while running in aot-only mode.
