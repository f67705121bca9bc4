id: rocm-rocblas-solve-tri
title: rocBLAS cannot load its triangular solver for this GPU
runtime: rocm
certainty: suspected
match:
  - message: {regex: 'hipErrorInvalid(DeviceFunction|Image)|ROCm error: (invalid device function|device kernel image is invalid)'}
    context: [SOLVE_TRI failed, rocBLAS error from hip error code]
cause: >-
  ggml hands larger `SOLVE_TRI` operations to rocBLAS. Models with gated delta networks (Qwen3.5, Qwen3-Next, Kimi
  Linear) use that operation, so they can fail where other models run. Reports come from gfx906, from RDNA 4 with Ollama
  on Windows, and from gfx1151. The kernel is rocBLAS's, so changing ggml's GPU targets does not help.
steps:
  - Use a Vulkan build, which does not need rocBLAS.
  - do: >-
      Look for your target in the file names in Ollama's `rocblas/library` folder: its Windows builds have lacked
      gfx1200 and gfx1201.
    when: {facts: {runtime: ollama}}
  - Try a rocBLAS built for your `gfx` target, though one for gfx1151 has failed too.
sources:
  - https://github.com/ggml-org/llama.cpp/issues/19972
  - https://github.com/ROCm/ROCm/issues/6120
  - https://github.com/ggml-org/llama.cpp/issues/19442
  - https://github.com/ggml-org/llama.cpp/issues/27557
examples:
  - |
    rocBLAS error from hip error code: 'hipErrorInvalidDeviceFunction':98
    ggml_cuda_compute_forward: SOLVE_TRI failed
    ROCm error: invalid device function
      current device: 0, in function ggml_cuda_compute_forward at /src/ggml/src/ggml-cuda/ggml-cuda.cu:2751
counterexamples:
  - |
    ggml_cuda_compute_forward: RMS_NORM failed
    ROCm error: invalid device function
      current device: 0, in function ggml_cuda_compute_forward at /src/ggml/src/ggml-cuda/ggml-cuda.cu:2751
