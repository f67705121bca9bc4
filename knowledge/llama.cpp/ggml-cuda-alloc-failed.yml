id: ggml-cuda-alloc-failed
title: the GPU driver refused a buffer that the model needs
runtime: llama.cpp
certainty: symptom
match:
  - message:
      any:
        - 'cudaMalloc failed: out of memory'
        - {regex: '(unable|failed) to allocate (CUDA|ROCm)\d+ buffer'}
  - message: {regex: '(?i)(failed|unable) to (load|create|init|allocate)|error loading model|nil pointer|runner process|buffer base cannot be NULL'}
    context: ['cudaMalloc failed: out of memory']
  - type: [SIGSEGV, panic]
    context: {regex: 'on device \d+: cudaMalloc failed: out of memory'}
redundant_if:
  # Asking for less memory is no answer to a leak, or to a release that needs more than the last.
  - title: {regex: '(?i)\bleak|regression|\b(after|since|post) (\w+ )?(upgrad|updat)|\b(previous|older|earlier) (build|version|release)'}
cause: >-
  Usually the layers, KV cache or work buffers assigned to a GPU did not fit. Settings, another process or a wrong
  automatic memory estimate can each be the reason. The driver can also refuse while GPU memory is free. The size in the
  message comes on top of what is already loaded. Where the GPU clearly has room, system RAM may be low (leave memory
  mapping on and, on Windows, enlarge the page file), or a driver or ROCm update may be at fault.
steps:
  - do: Shorten the context (`num_ctx`), or put fewer layers on the GPU (`num_gpu`).
    when: {facts: {runtime: ollama}}
  - do: Set `OLLAMA_GPU_OVERHEAD`, so that Ollama leaves a margin when it chooses the layers itself.
    when: {facts: {runtime: ollama}}
  - do: >-
      Shorten the context (`-c`): it is the KV cache that did not fit.
    when: {context: {regex: '(?i)failed to allocate buffer for kv cache|kv_cache_init\S* failed'}}
    unless: {facts: {runtime: [ollama, llama-cpp-python, whisper.cpp]}}
  - do: Rebuild with `-DGGML_SCHED_MAX_COPIES=1`, which shrinks the compute buffers on several GPUs.
    when: {facts: {runtime: ik_llama.cpp, gpus: several}, context: {regex: 'compute (pp )?buffers|gallocr_reserve'}}
    unless: {settings: {GGML_SCHED_MAX_COPIES: 1}}
  - do: >-
      Lower `-ub` or `-c`: it is the compute buffer that did not fit.
    when: {context: {regex: 'compute (pp )?buffers|gallocr_reserve'}}
    unless: {facts: {runtime: [ollama, llama-cpp-python, whisper.cpp]}}
  - do: >-
      Give the device in the message a smaller share with `--tensor-split`, or lower `-ngl`: it is the weights that were
      refused.
    when: {facts: {gpus: several}, context: error loading model}
    unless: {facts: {runtime: [ollama, whisper.cpp]}}
  - do: Put fewer layers on the GPU (`-ngl`), or shorten the context (`-c`).
    unless:
      - facts: {runtime: [ollama, whisper.cpp]}
      - {facts: {gpus: several}, context: error loading model}
  - do: >-
      For weights that should fit, enlarge the page file: Windows refuses GPU memory that it cannot back.
    when: {facts: {os: windows}, context: error loading model}
sources:
  - https://github.com/ollama/ollama/issues/8447
  - https://github.com/ollama/ollama/issues/1952
  - https://github.com/ollama/ollama/issues/7673
  - https://github.com/ggml-org/llama.cpp/issues/20431
  - https://github.com/ggml-org/llama.cpp/issues/4680
  - https://github.com/ggml-org/llama.cpp/issues/14178
  - https://github.com/ikawrakow/ik_llama.cpp/issues/500
  - https://github.com/ggml-org/llama.cpp/issues/7366
  - https://github.com/ollama/ollama/issues/11265
  - https://github.com/ollama/ollama/issues/8825
examples:
  - |
    ggml_backend_cuda_buffer_type_alloc_buffer: allocating 18240.50 MiB on device 0: cudaMalloc failed: out of memory
    llama_model_load: error loading model: unable to allocate CUDA0 buffer
    llama_model_load_from_file_impl: failed to load model
  - |
    Error: llama runner process has terminated: cudaMalloc failed: out of memory
counterexamples:
  - |
    CUDA error: out of memory
      current device: 0, in function alloc at ggml-cuda.cu:376
      cuMemAddressReserve(&pool_addr, CUDA_POOL_VMM_MAX_SIZE, 0, 0, 0)
    ggml-cuda.cu:73: CUDA error
  - |
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 896.00 MiB.
  - |
    ggml_vulkan: Device memory allocation of size 4831838208 failed.
    ggml_vulkan: vk::Device::allocateMemory: ErrorOutOfDeviceMemory
    llama_model_load: error loading model: unable to allocate Vulkan0 buffer
    llama_model_load_from_file_impl: failed to load model
variants:
  - when:
      - context:
          - 'cudaMalloc failed: out of memory'
          - {regex: 'unable to allocate ROCm\d+ buffer'}
          - {regex: '\bcommon_init_\w+:'}  # llama.cpp's own programs, which take these options
    title: ROCm refused the buffer for the model's weights
    cause: >-
      Either the layers assigned to this GPU exceed its free memory, or ROCm refused them although there is
      room.
    steps:
      - >-
        Lower `-ngl` or, for a mixture of experts, raise `--n-cpu-moe`, until the refused size is below the log's `MiB
        free`.
      - For a size that should fit, try a Vulkan build (`-DGGML_VULKAN=ON`), which avoids ROCm.
      - do: Try `GGML_CUDA_ENABLE_UNIFIED_MEMORY=1`, at a cost in speed.
        unless: {facts: {os: windows}}
    sources:
      - https://github.com/ggml-org/llama.cpp/issues/14178
      - https://github.com/ggml-org/llama.cpp/blob/master/docs/build.md
      - https://github.com/ROCm/ROCm/issues/5902
    examples:
      - |
        ggml_backend_cuda_buffer_type_alloc_buffer: allocating 9120.25 MiB on device 0: cudaMalloc failed: out of memory
        llama_model_load: error loading model: unable to allocate ROCm0 buffer
        llama_model_load_from_file_impl: failed to load model
        common_init_from_params: failed to load model 'nova.gguf'
