id: onnxruntime-cuda-provider-deps-missing
title: the CUDA provider cannot find the CUDA or cuDNN libraries that it needs
runtime: onnxruntime
certainty: confirmed
match:
  - message: {regex: 'libonnxruntime_providers_cuda\.so with error: lib(cublas|cudnn|cudart|cufft|curand|nvrtc)\w*\.so[.\d]*: cannot open'}
  - message: [LoadLibrary failed with error 126, onnxruntime_providers_cuda.dll]
  - message: {regex: 'onnxruntime_providers_cuda\.dll\W+ which depends on \W+(cu|nv)\w+\.dll\W+ which is missing'}
  # What the bindings raise after one of the lines above was logged.
  - message: {any: [Failed to create CUDAExecutionProvider, CUDA_PATH is set but CUDA, Failed to load shared library]}
    context:
      any:
        - regex: 'libonnxruntime_providers_cuda\.so with error: lib(cublas|cudnn|cudart|cufft|curand|nvrtc)\w*\.so[.\d]*: cannot open'
        - regex: 'LoadLibrary failed with error 126 .*onnxruntime_providers_cuda\.dll'
        - regex: 'onnxruntime_providers_cuda\.dll\W+ which depends on \W+(cu|nv)\w+\.dll\W+ which is missing'
cause: >-
  The CUDA provider needs particular major versions of CUDA and cuDNN that the package does not include. They are
  absent, of another major version, or off the search path.
steps:
  - >-
    Install the CUDA and cuDNN major versions that the [requirements
    table](https://onnxruntime.ai/docs/execution-providers/CUDA-ExecutionProvider.html#requirements) names for your
    release, and put them on the library search path.
  - do: >-
      Call `onnxruntime.preload_dlls()` before creating the session, which loads them from PyTorch's or NVIDIA's wheels.
    when: {facts: {language: python}}
    unless: [{versions: {onnxruntime: "<1.21"}}, {mentions: preload_dlls}]
sources:
  - https://github.com/microsoft/onnxruntime/issues/21684
  - https://github.com/microsoft/onnxruntime/issues/12540
  - https://github.com/microsoft/onnxruntime/issues/20049
  - https://github.com/microsoft/onnxruntime/issues/22491
examples:
  - |
    2024-09-02 10:15:20.264813429 [E:onnxruntime:Default, provider_bridge_ort.cc:1992 TryGetProviderInfo_CUDA] /onnxruntime_src/onnxruntime/core/session/provider_bridge_ort.cc:1637 onnxruntime::Provider& onnxruntime::ProviderLibrary::Get() [ONNXRuntimeError] : 1 : FAIL : Failed to load library libonnxruntime_providers_cuda.so with error: libcudnn.so.9: cannot open shared object file: No such file or directory
  - |
    Microsoft.ML.OnnxRuntime.OnnxRuntimeException: [ErrorCode:RuntimeException] provider_bridge_ort.cc:1209 onnxruntime::ProviderLibrary::Get [ONNXRuntimeError] : 1 : FAIL : LoadLibrary failed with error 126 "" when trying to load "C:\app\onnxruntime_providers_cuda.dll"
  - |
    2025-09-02 10:15:20.2648134 [E:onnxruntime:Default, provider_bridge_ort.cc:2195 onnxruntime::TryGetProviderInfo_CUDA] Error loading "C:\app\onnxruntime_providers_cuda.dll" which depends on "cudnn64_9.dll" which is missing. (Error 126)
    Microsoft.ML.OnnxRuntime.OnnxRuntimeException: [ErrorCode:Fail] OrtSessionOptionsAppendExecutionProvider_Cuda: Failed to load shared library
counterexamples:
  - |
    RuntimeError: [ONNXRuntimeError] : 1 : FAIL : Failed to load library libonnxruntime_providers_cuda.so with error: libonnxruntime_providers_cuda.so: cannot open shared object file: No such file or directory
  - |
    RuntimeError: [ONNXRuntimeError] : 1 : FAIL : LoadLibrary failed with error 126 "" when trying to load "C:\app\onnxruntime_providers_openvino.dll"
