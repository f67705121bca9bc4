id: ggml-sycl-native-api-failed
title: Intel's GPU runtime failed a call from the SYCL backend
runtime: llama.cpp
certainty: symptom
match:
  - message:
      any:
        - Native API failed
        - PI_ERROR_BUILD_PROGRAM_FAILURE
        - No device of requested type available
    context: {regex: 'ggml.sycl'}
unless:
  - message: OUT_OF_DEVICE_MEMORY
redundant_if:
  # The reporter names the build that broke it.
  - mentions: {regex: '(?i)\b(since|after|starting (with|from|at)) ((build|release|version) b?|b)-?\d{4}\b'}
cause: >-
  The error comes from Level Zero or OpenCL beneath oneAPI. A driver that does not suit the oneAPI
  release, the wrong device, a stale kernel cache and bugs in the backend all show this way.
steps:
  - do: >-
      Unset `SYCL_CACHE_PERSISTENT`: a stale kernel cache fails this way.
    when: {settings: {SYCL_CACHE_PERSISTENT: 1}}
  - do: Try one device alone, with `ONEAPI_DEVICE_SELECTOR=level_zero:0`.
    when: {facts: {gpus: several}}
  - do: Post the output of `sycl-ls`, which shows the driver's version.
    unless: {mentions: {regex: '\[(ext_oneapi_)?level_zero:gpu'}}
    look_further: true
  - do: For a failure that began with an update, post the last good build and the first bad one.
    look_further: true
sources:
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/docs/backend/SYCL.md
  - https://github.com/ggml-org/llama.cpp/issues/9612
  - https://github.com/ggml-org/llama.cpp/issues/10184
  - https://github.com/ggml-org/llama.cpp/issues/9106
examples:
  - |
    Native API failed. Native API returns: -999 (Unknown PI error) -999 (Unknown PI error)
    Exception caught at file:/home/user/llama.cpp/ggml/src/ggml-sycl/ggml-sycl.cpp, line:3120
counterexamples:
  - |
    ggml_backend_sycl_buffer_type_alloc_buffer: can't allocate 6442450944 Bytes of memory on device
    llama_model_load: error loading model: unable to allocate SYCL0 buffer
    llama_model_load_from_file_impl: failed to load model
