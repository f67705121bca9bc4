id: onnxruntime-older-library-loaded
title: the process loaded an older ONNX Runtime library than it was built for
runtime: onnxruntime
certainty: confirmed
match:
  - message: {regex: 'The requested API version \[\d+\] is not available'}
  - message: {regex: 'The given version \[\d+\] is not supported, only version 1 to'}
  - message: {regex: "Unable to find an entry point named \\W?OrtGetApiBase"}
  - type: EntryPointNotFoundException
    message: OrtGetApiBase
  # The program goes on with a null API pointer.
  - type: [SIGSEGV, EXC_BAD_ACCESS, panic]
    context: {regex: 'The (requested API|given) version \[\d+\] is not (available|supported), only'}
unless:
  # Development builds of 1.25 refused their own API version.
  - context: 'only API versions [1, 24] are supported in this build. Current ORT Version is: 1.25'
cause: >-
  The loader found another copy first, such as the one that Windows keeps in `System32`, or one found through
  `pkg-config`.
steps:
  - do: Reference the native `Microsoft.ML.OnnxRuntime` package from the startup project.
    when: {facts: {language: csharp}}
  - do: >-
      Put the matching `onnxruntime.dll` beside the executable, which comes before the copy in `System32`. Leave that
      copy alone.
    when: {facts: {os: windows}}
  - Ship the library of the release whose headers you compiled with, and take older copies off the search path.
sources:
  - https://github.com/microsoft/onnxruntime/issues/9260
  - https://github.com/pykeio/ort/issues/229
  - https://github.com/k2-fsa/sherpa-onnx/issues/2528
  - https://github.com/MaxReimann/video-stream-consistency/issues/1
  - https://github.com/screenpipe/screenpipe/pull/4186
examples:
  - |
    The requested API version [22] is not available, only API versions [1, 17] are supported in this build. Current ORT Version is: 1.17.1
    Segmentation fault (core dumped)
  - |
    The given version [16] is not supported, only version 1 to 10 is supported in this build.
  - |
    System.TypeInitializationException: The type initializer for 'Microsoft.ML.OnnxRuntime.NativeMethods' threw an exception.
     ---> System.EntryPointNotFoundException: Unable to find an entry point named 'OrtGetApiBase' in DLL 'onnxruntime'.
       at Microsoft.ML.OnnxRuntime.NativeMethods.OrtGetApiBase()
counterexamples:
  - |
    System.TypeInitializationException: The type initializer for 'Microsoft.ML.OnnxRuntime.NativeMethods' threw an exception.
     ---> System.DllNotFoundException: Unable to load DLL 'onnxruntime': The specified module could not be found.
       at Microsoft.ML.OnnxRuntime.NativeMethods.OrtGetApiBase()
  - |
    The requested API version [25] is not available, only API versions [1, 24] are supported in this build. Current ORT Version is: 1.25.0
