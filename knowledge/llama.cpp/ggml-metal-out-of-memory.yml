id: ggml-metal-out-of-memory
title: the model and its context need more memory than Metal can use
runtime: llama.cpp
certainty: confirmed
match:
  - message: kIOGPUCommandBufferCallbackErrorOutOfMemory
    context: ggml_metal
  - message: {regex: 'command buffer \d+ failed with status'}
    context: CommandBufferCallbackErrorOutOfMemory
  - message:
      any:
        - {regex: 'ggml\w*metal\w*: error: failed to allocate buffer'}
        - {regex: '(unable|failed) to allocate (Metal|MTL\d+) buffer'}
  - message: {regex: '(?i)(failed|unable) to (load|create|init|allocate|read|quantize)|error loading model'}
    context:
      any:
        - {regex: 'ggml\w*metal\w*: error: failed to allocate buffer'}
        - {regex: '(unable|failed) to allocate (Metal|MTL\d+) buffer'}
redundant_if:
  # Asking for less memory is no answer to a leak, or to a release that needs more than the last.
  - title: {regex: '(?i)\bleak|regression|\b(after|since|post) (\w+ )?(upgrad|updat)|\b(previous|older|earlier) (build|version|release)'}
cause: >-
  macOS lets the GPU use only part of the shared memory, shown in the log as
  `recommendedMaxWorkingSetSize`. The weights, the KV cache and the compute buffers together exceed
  it, and a model's full context can need more than its weights.
steps:
  - do: Lower `num_ctx`, or put fewer layers on the GPU with `num_gpu`.
    when: {facts: {runtime: ollama}}
  - do: >-
      Set a shorter context, such as `-c 4096`: a model's full context can need more memory than its weights.
    unless:
      - facts: {runtime: [ollama, whisper.cpp]}
      - settings: {-c: '>0,<=4096'}
      - settings: {--ctx-size: '>0,<=4096'}
  - do: Use a smaller quantisation, or put fewer layers on the GPU (`-ngl`).
    unless: {facts: {runtime: [ollama, whisper.cpp]}}
  - do: Use a smaller or a quantised model, or run on the CPU with `--no-gpu`.
    when: {facts: {runtime: whisper.cpp}}
sources:
  - https://github.com/ggml-org/llama.cpp/pull/7010
  - https://github.com/ggml-org/llama.cpp/issues/1881
  - https://github.com/ggml-org/llama.cpp/issues/9701
  - https://github.com/ggml-org/llama.cpp/issues/9112
examples:
  - |
    ggml_metal_graph_compute: command buffer 1 failed with status 5
    error: Insufficient Memory (00000008:kIOGPUCommandBufferCallbackErrorOutOfMemory)
counterexamples:
  - |
    ggml_metal_graph_compute: command buffer 0 failed with status 5
    error: Caused GPU Timeout Error (00000002:kIOAccelCommandBufferCallbackErrorTimeout)
