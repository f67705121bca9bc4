id: ggml-vulkan-alloc-failed
title: a Vulkan buffer did not fit in memory, or exceeds the driver's limit
runtime: llama.cpp
certainty: symptom
match:
  - message:
      any:
        - {regex: 'Device memory allocation of size \d+ failed'}
        - Requested buffer size exceeds device
        - {regex: '(unable|failed) to allocate Vulkan\d+ buffer'}
  - message: {regex: '(?i)(failed|unable) to (load|create|init|allocate|read|quantize)|error loading model'}
    context:
      any:
        - {regex: 'Device memory allocation of size \d+ failed'}
        - Requested buffer size exceeds device
        - {regex: '(unable|failed) to allocate Vulkan\d+ buffer'}
  - message: ErrorOutOfDeviceMemory
    context: {regex: '(?i)ggml|llama'}
redundant_if:
  # Asking for less memory is no answer to a leak, or to a release that needs more than the last.
  - title: {regex: '(?i)\bleak|regression|\b(after|since|post) (\w+ )?(upgrad|updat)|\b(previous|older|earlier) (build|version|release)'}
cause: >-
  Either the GPU is full, or one buffer exceeds the limit that the driver puts on a single
  allocation, often 2 or 4 GiB however much is free. The compute buffer grows with the context and
  the micro-batch.
steps:
  - do: Lower `num_ctx`, or put fewer layers on the GPU with `num_gpu`.
    when: {facts: {runtime: ollama}}
  - do: >-
      Use a smaller image: the encoder's buffer grows with it.
    when: {context: {regex: '(?i)encoding image|clip_image'}}
  - do: >-
      Put fewer layers on the GPU (`-ngl`): it is the weights that did not fit.
    when: {context: error loading model}
    unless: {facts: {runtime: [ollama, llama-cpp-python, whisper.cpp]}}
  - do: Shorten the context (`-c`) and lower the micro-batch (`-ub 128`).
    unless:
      - facts: {runtime: [ollama, whisper.cpp]}
      - context: error loading model
  - do: Turn on flash attention (`-fa on`), which shrinks the compute buffer.
    unless:
      - facts: {runtime: [ollama, llama-cpp-python, whisper.cpp]}
      - settings: {-fa: true}
      - settings: {--flash-attn: true}
      - context: error loading model
sources:
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/ggml/src/ggml-vulkan/ggml-vulkan-buffers.cpp
  - https://github.com/ggml-org/llama.cpp/issues/11598
  - https://github.com/ggml-org/llama.cpp/issues/12728
examples:
  - |
    ggml_vulkan: Device memory allocation of size 4831838208 failed.
    ggml_vulkan: vk::Device::allocateMemory: ErrorOutOfDeviceMemory
    llama_model_load: error loading model: unable to allocate Vulkan0 buffer
    llama_model_load_from_file_impl: failed to load model
counterexamples:
  - |
    ggml_backend_cuda_buffer_type_alloc_buffer: allocating 18240.50 MiB on device 0: cudaMalloc failed: out of memory
    llama_model_load: error loading model: unable to allocate CUDA0 buffer
    llama_model_load_from_file_impl: failed to load model
  - |
    terminate called after throwing an instance of 'vk::DeviceLostError'
      what():  vk::Queue::submit: ErrorDeviceLost
