id: ggml-vulkan-buffer-over-limit
title: one buffer is larger than the Vulkan driver allows, however much memory is free
runtime: llama.cpp
certainty: confirmed
match:
  - message: {regex: 'Requested buffer size exceeds device [a-z ]*limit'}
  - message:
      any:
        - {regex: '(?i)(failed|unable) to (load|create|init|allocate|read|quantize)|error loading model'}
        - {regex: 'Device memory allocation of size \d+ failed'}
    context: {regex: 'Requested buffer size exceeds device [a-z ]*limit'}
outranks: [ggml-vulkan-alloc-failed]
cause: >-
  The driver limits a single allocation, often to 2 or 4 GiB. The compute buffer grows with the context and the
  micro-batch, and that of a vision encoder with the size of the image. One very large tensor of the model can pass the
  limit too. Freeing GPU memory does not help, and overriding the check can corrupt the output.
steps:
  - do: >-
      Scale the image down: the encoder's buffer grows with it.
    when: {context: {regex: '(?i)encoding image|clip_image'}}
  - do: Lower `num_ctx`, which shrinks the compute buffer.
    when: {facts: {runtime: ollama}}
  - do: Shrink the compute buffer with a smaller micro-batch (`-ub 128`) or a lower `-c`.
    unless: {facts: {runtime: [ollama, whisper.cpp]}}
  - do: Turn on flash attention (`-fa on`; in older builds, `-fa`), which shrinks the compute buffer.
    unless:
      - facts: {runtime: [ollama, whisper.cpp]}
      - settings: {-fa: true}
      - settings: {--flash-attn: true}
sources:
  - https://github.com/ggml-org/llama.cpp/issues/11598
  - https://github.com/ggml-org/llama.cpp/issues/13250
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/ggml/src/ggml-vulkan/ggml-vulkan-buffers.cpp
examples:
  - |
    ggml_vulkan: Device memory allocation of size 4563402752 failed.
    ggml_vulkan: Requested buffer size exceeds device memory allocation limit: ErrorOutOfDeviceMemory
    ggml_gallocr_reserve_n: failed to allocate Vulkan0 buffer of size 4563402752
    llama_init_from_model: failed to allocate compute buffers
counterexamples:
  - |
    ggml_vulkan: Device memory allocation of size 1073741824 failed.
    ggml_vulkan: vk::Device::allocateMemory: ErrorOutOfDeviceMemory
    llama_model_load: error loading model: unable to allocate Vulkan0 buffer
    llama_model_load_from_file_impl: failed to load model
