id: onnxruntime-dotnet-native-library-missing
title: the .NET binding cannot load ONNX Runtime's native library
runtime: onnxruntime
certainty: suspected
match:
  - message: {regex: 'The type initializer for \W?Microsoft\.ML\.OnnxRuntime\.NativeMethods\W? threw an exception'}
  - type: DllNotFoundException
    message: {regex: '\b(lib)?onnxruntime(\.dll|\.so)?(\W|$)'}
unless:
  - context: {regex: 'EntryPointNotFoundException|Unable to find an entry point|1114|0x8007045A|Attempting to JIT compile'}
cause: >-
  The `Managed` package has no native code, and the native one is copied only for the project that references it and for
  a matching runtime identifier.
steps:
  - do: Deploy through a paired Mac, since Hot Restart cannot link the static iOS library.
    when: {context: Xamarin.PreBuilt.iOS}
  - do: Use a glibc base image, such as a Debian one, since the native library does not load on Alpine.
    when: {mentions: {regex: '(?i)\balpine\b'}}
  - Reference `Microsoft.ML.OnnxRuntime` from the app's own project, in the same version as the `Managed` package.
  - do: Install the Visual C++ redistributable, and build for `x64` or `arm64`.
    when: {facts: {os: windows}}
sources:
  - https://github.com/microsoft/onnxruntime/issues/21668
  - https://github.com/microsoft/onnxruntime/issues/25342
  - https://github.com/microsoft/onnxruntime-genai/issues/2243
  - https://github.com/microsoft/onnxruntime/issues/17986
examples:
  - |
    System.TypeInitializationException: The type initializer for 'Microsoft.ML.OnnxRuntime.NativeMethods' threw an exception.
     ---> System.DllNotFoundException: Unable to load DLL 'onnxruntime': The specified module could not be found.
       at Microsoft.ML.OnnxRuntime.NativeMethods.OrtGetApiBase()
