id: ggml-metal-command-buffer-failed
title: Metal reported an error for a command buffer
runtime: llama.cpp
certainty: symptom
match:
  - message: {regex: 'command buffer \d+ failed with status 5'}
unless:
  - context: CommandBufferCallbackErrorOutOfMemory
cause: >-
  Status 5 only means "error". The reason is on the next line in builds since May 2024: often too
  little memory, otherwise a GPU timeout or fault.
steps:
  - do: >-
      Try a shorter context (`-c 4096`) and a smaller micro-batch (`-ub 128`): status 5 often means too little memory.
    unless:
      - facts: {runtime: [ollama, llama-cpp-python, whisper.cpp]}
      - context: {regex: Timeout|Hang|PageFault}
  - do: Keep the layers off the GPU with `-ngl 0`.
    unless: {facts: {runtime: [ollama, llama-cpp-python, whisper.cpp]}}
  - do: Post the `error:` line that follows, and compare the log's buffer sizes with `recommendedMaxWorkingSetSize`.
    unless: {context: kIOGPUCommandBuffer}
    look_further: true
sources:
  - https://github.com/ggml-org/llama.cpp/pull/6987
  - https://github.com/ggml-org/llama.cpp/issues/8886
examples:
  - |
    ggml_metal_graph_compute: command buffer 0 failed with status 5
    error: Caused GPU Timeout Error (00000002:kIOAccelCommandBufferCallbackErrorTimeout)
counterexamples:
  - |
    ggml_metal_graph_compute: command buffer 1 failed with status 5
    error: Insufficient Memory (00000008:kIOGPUCommandBufferCallbackErrorOutOfMemory)
