id: ggml-cpu-alloc-failed
title: a buffer that the model needs did not fit in system memory
runtime: llama.cpp
certainty: symptom
match:
  - message:
      any:
        - {regex: 'ggml_backend_cpu_buffer_type_alloc_buffer: failed to allocate'}
        - {regex: 'ggml_aligned_malloc: insufficient memory'}
        - {regex: '(unable|failed) to allocate CPU(_\w+)? buffer'}
  - message: {regex: '(?i)(failed|unable) to (load|create|init|allocate|read|quantize)|error loading model'}
    context:
      any:
        - {regex: 'ggml_backend_cpu_buffer_type_alloc_buffer: failed to allocate'}
        - {regex: 'ggml_aligned_malloc: insufficient memory'}
        - {regex: '(unable|failed) to allocate CPU(_\w+)? buffer'}
redundant_if:
  # Asking for less memory is no answer to a leak, or to a release that needs more than the last.
  - title: {regex: '(?i)\bleak|regression|\b(after|since|post) (\w+ )?(upgrad|updat)|\b(previous|older|earlier) (build|version|release)'}
cause: >-
  The operating system refused the allocation. When it is far larger than the model, it is usually
  the KV cache for the model's full training context, which many builds use unless told otherwise.
steps:
  - do: >-
      Set a shorter context, such as `-c 4096`: by default, many builds allocate the KV cache for the model's full
      training context.
    unless:
      - facts: {runtime: [ollama, llama-cpp-python, whisper.cpp]}
      - settings: {-c: '>0,<=4096'}
      - settings: {--ctx-size: '>0,<=4096'}
  - do: >-
      Leave memory mapping on: drop `--no-mmap`.
    when: {settings: {--no-mmap: true}}
  - do: Lower the context length (`num_ctx` in Ollama, `n_ctx` in Python).
    when: {facts: {runtime: [ollama, llama-cpp-python]}}
  - do: Use a smaller quantisation of the model.
    look_further: true
reproduced_on: {llama.cpp: b9222}
sources:
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/ggml/src/ggml-backend.cpp
  - https://github.com/ggml-org/llama.cpp/issues/8101
examples:
  - |
    ggml_backend_cpu_buffer_type_alloc_buffer: failed to allocate buffer of size 68719476768
    llama_kv_cache_init: failed to allocate buffer for kv cache
counterexamples:
  - |
    ggml_backend_cuda_buffer_type_alloc_buffer: allocating 18240.50 MiB on device 0: cudaMalloc failed: out of memory
    llama_model_load: error loading model: unable to allocate CUDA0 buffer
    llama_model_load_from_file_impl: failed to load model
