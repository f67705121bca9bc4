id: llamacpp-quantized-v-cache-needs-flash-attention
title: a quantised V cache needs flash attention
runtime: llama.cpp
certainty: confirmed
match:
  - message:
      any:
        - V cache quantization requires flash_attn
        - {regex: 'quantized V cache (requires flash_attn|was requested)'}
  - message: {regex: '(?i)(failed|unable) to (load|create|init|allocate|read|quantize)|error loading model'}
    context:
      any:
        - V cache quantization requires flash_attn
        - {regex: 'quantized V cache (requires flash_attn|was requested)'}
cause: >-
  Only the flash attention path can read a quantised V cache, and it is switched off or is not
  available for this model on this backend.
steps:
  - do: Add `-fa on` (in older builds, `-fa`).
    unless:
      - settings: {-fa: true}
      - settings: {--flash-attn: on}
  - Drop `-ctv` where flash attention is not available; `-ctk` alone works without it.
reproduced_on: {llama.cpp: b9222}
sources:
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-context.cpp
examples:
  - |
    llama_init_from_model: V cache quantization requires flash_attn
    common_init_from_params: failed to create context with model 'nova.gguf'
counterexamples:
  - |
    ggml_backend_cuda_buffer_type_alloc_buffer: allocating 18240.50 MiB on device 0: cudaMalloc failed: out of memory
    llama_model_load: error loading model: unable to allocate CUDA0 buffer
    llama_model_load_from_file_impl: failed to load model
