id: ggml-sycl-alloc-failed
title: a buffer that the model needs did not fit on the SYCL device
runtime: llama.cpp
certainty: confirmed
match:
  - message:
      any:
        - {regex: 'can''t (malloc|allocate) \d+ Bytes (of )?memory on device'}
        - {regex: '(unable|failed) to allocate SYCL\d+ buffer'}
  - message: {regex: '(?i)(failed|unable) to (load|create|init|allocate|read|quantize)|error loading model'}
    context:
      any:
        - {regex: 'can''t (malloc|allocate) \d+ Bytes (of )?memory on device'}
        - {regex: '(unable|failed) to allocate SYCL\d+ buffer'}
  - message: {regex: '(UR_RESULT|PI)_ERROR_OUT_OF_DEVICE_MEMORY'}
    context: {regex: '(?i)ggml|llama'}
redundant_if:
  # Asking for less memory is no answer to a leak, or to a release that needs more than the last.
  - title: {regex: '(?i)\bleak|regression|\b(after|since|post) (\w+ )?(upgrad|updat)|\b(previous|older|earlier) (build|version|release)'}
cause: >-
  The device is out of memory, often because the default context is very long, or one buffer exceeds
  the runtime's limit on a single allocation.
steps:
  - do: >-
      Set `UR_L0_ENABLE_RELAXED_ALLOCATION_LIMITS=1`: the buffer is over 4 GiB, which the runtime refuses even when that
      much is free.
    when: {context: {regex: '(malloc|allocate|size) (4[3-9]\d{8}|[5-9]\d{9}|\d{11,})\b'}}
  - do: Shrink the compute buffer with a smaller micro-batch (`-ub 128`), which keeps your context length.
    when: {context: {regex: 'compute (pp )?buffers|gallocr_reserve'}}
    unless: {facts: {runtime: whisper.cpp}}
  - do: Lower `-c`, or use a smaller quantisation.
    unless: {facts: {runtime: whisper.cpp}}
  - do: Use a smaller or a quantised model, or run on the CPU with `--no-gpu`.
    when: {facts: {runtime: whisper.cpp}}
sources:
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/docs/backend/SYCL.md
  - https://github.com/ggml-org/llama.cpp/issues/10421
examples:
  - |
    ggml_backend_sycl_buffer_type_alloc_buffer: can't allocate 6442450944 Bytes of memory on device
    llama_model_load: error loading model: unable to allocate SYCL0 buffer
    llama_model_load_from_file_impl: failed to load model
counterexamples:
  - |
    ggml_backend_cuda_buffer_type_alloc_buffer: allocating 18240.50 MiB on device 0: cudaMalloc failed: out of memory
    llama_model_load: error loading model: unable to allocate CUDA0 buffer
    llama_model_load_from_file_impl: failed to load model
