id: whispercpp-no-backend-loaded
title: no ggml backend is registered, not even the CPU's
runtime: whisper.cpp
certainty: suspected
match:
  - frames: [{regex: 'ggml_backend_(dev_backend_reg|dev_init|get_default_buffer_type|dev_buffer_type)\b'}, {regex: '\bwhisper_|make_buft_list'}]
  - frames: [ggml_backend_get_default_buffer_type]
    context: libwhisper
  - message: {regex: 'GGML_ASSERT\(device\) failed'}
    facts: {runtime: whisper.cpp}
  - type: [SIGSEGV, SIGABRT, EXC_BAD_ACCESS]
    context: {regex: 'whisper_init_with_params_no_state: (devices|backends) += 0\b'}
cause: >-
  Backends are compiled in by `GGML_USE_CPU` and its like, or loaded at run time in a `GGML_BACKEND_DL` build. Since
  1.7.6 that loading is up to the program. Without a backend, the library uses a null device.
steps:
  - do: Define `GGML_USE_CPU` where your CMake file compiles ggml's sources, as the Android example does since 1.7.5.
    when: {facts: {os: android}}
  - do: >-
      Call `ggml_backend_load_all()` before loading the model, and keep the `ggml-cpu` libraries beside the executable.
    unless: {facts: {os: android}}
  - Build with `-DGGML_BACKEND_DL=OFF`, which links the backends in.
sources:
  - https://github.com/ggml-org/whisper.cpp/pull/2945
  - https://github.com/ggml-org/whisper.cpp/pull/3196
  - https://github.com/ggml-org/whisper.cpp/issues/2890
examples:
  - |
    whisper_init_with_params_no_state: backends   = 0
    /src/whisper.cpp/ggml/src/ggml-backend.cpp:569: GGML_ASSERT(device) failed
counterexamples:
  - |
    /src/llama.cpp/ggml/src/ggml-backend.cpp:569: GGML_ASSERT(device) failed
