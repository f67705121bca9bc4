id: ggml-cuda-out-of-memory-at-run
title: a CUDA call in ggml ran out of memory
runtime: llama.cpp
certainty: symptom
match:
  - message: {regex: '(CUDA|ROCm) error: out of memory'}
    context: {regex: 'ggml.cuda'}
  - message: {regex: 'CUDA error 2 at \S*ggml-cuda\.cu:\d+: out of memory'}
redundant_if:
  # Asking for less memory is no answer to a leak, or to a release that needs more than the last.
  - title: {regex: '(?i)\bleak|regression|\b(after|since|post) (\w+ )?(upgrad|updat)|\b(previous|older|earlier) (build|version|release)'}
  # The memory is lost between loads, and the reporter frees the model already.
  - mentions:
      - {regex: '(?i)\b(re-?|un)load'}
      - {regex: '\bllama_(model_)?free'}
cause: >-
  Besides the buffers reserved at load, ggml takes temporary GPU memory while computing, more for long prompts. A model
  that only just fits can therefore load and fail later. The call named under the message can also be a reservation of
  address space. CUDA allocations can also fail when system RAM is low.
steps:
  - do: >-
      Build with `-DGGML_CUDA_NO_VMM=ON`: the failing call reserves address space, not memory.
    when: {context: cuMemAddressReserve}
    unless: {facts: {runtime: ollama}}
  - do: >-
      Lower `num_ctx` or `num_gpu`: ggml takes more GPU memory while computing, so a model that only just fits fails
      later.
    when: {facts: {runtime: ollama}}
  - do: >-
      Use Vulkan (`OLLAMA_VULKAN=1 ROCR_VISIBLE_DEVICES=-1`), or an Ollama built with your ROCm version: its bundled
      ROCm may not suit the system.
    when: {facts: {runtime: ollama, accelerator: amd}}
  - do: >-
      Lower `-c`, `-ngl` or `-ub`: ggml takes more GPU memory while computing, so a model that only just fits fails
      later.
    unless: {facts: {runtime: [ollama, whisper.cpp]}}
  - do: >-
      Free an earlier model before loading another in the same process (`llama_free` and `llama_model_free`, or
      `close()` in Python).
    when: {facts: {language: [cpp, python]}}
    unless: {facts: {runtime: ollama}}
sources:
  - https://github.com/ROCm/ROCm/issues/5902
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/ggml/src/ggml-cuda/ggml-cuda.cu
  - https://github.com/ggml-org/llama.cpp/issues/4680
  - https://github.com/ggml-org/llama.cpp/issues/1456
  - https://github.com/ggml-org/llama.cpp/issues/7366
  - https://github.com/abetlen/llama-cpp-python/issues/723
examples:
  - |
    CUDA error: out of memory
      current device: 0, in function alloc at ggml-cuda.cu:376
      cuMemCreate(&handle, reserve_size, &prop, 0)
    ggml-cuda.cu:73: CUDA error
counterexamples:
  - |
    ggml_backend_cuda_buffer_type_alloc_buffer: allocating 18240.50 MiB on device 0: cudaMalloc failed: out of memory
    llama_model_load: error loading model: unable to allocate CUDA0 buffer
    llama_model_load_from_file_impl: failed to load model
  - |
    RuntimeError: CUDA error: out of memory
