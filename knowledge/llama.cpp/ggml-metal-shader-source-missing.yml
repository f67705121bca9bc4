id: ggml-metal-shader-source-missing
title: the Metal shader source or its header was not found at run time
runtime: llama.cpp
certainty: confirmed
match:
  - message:
      any:
        - "'ggml-common.h' file not found"
        - {regex: 'The file .ggml-metal\.metal. couldn.t be opened'}
  - message: {regex: '(?i)(failed|unable) to (load|create|init|allocate|read|quantize)|error loading model'}
    context:
      - ggml_metal
      - {any: ["'ggml-common.h' file not found", {regex: 'ggml-metal\.metal. couldn.t be opened'}]}
unless:
  - message: {regex: '^[^"]*\.(c|cpp|h):\d+'}
cause: >-
  This build compiles its shaders at start-up. Either `ggml-metal.metal` was not installed with it, or the Metal
  compiler cannot resolve its `#include`, which can happen even with `ggml-common.h` in the same folder.
steps:
  - do: >-
      Run `pip install --upgrade --no-cache-dir llama-cpp-python`: it carries its own llama.cpp, and current releases
      embed the shaders.
    when: {facts: {runtime: llama-cpp-python}}
  - >-
    Rebuild with `-DGGML_METAL_EMBED_LIBRARY=ON` (in old versions, `LLAMA_METAL_EMBED_LIBRARY`), which puts the shaders
    and their header into the binary.
sources:
  - https://github.com/ggml-org/llama.cpp/blob/8733e0cf6eefc7c7752297cc22d0836706f4222c/ggml/src/ggml-metal/ggml-metal.m
  - https://github.com/ggml-org/llama.cpp/issues/6426
  - https://github.com/ggml-org/llama.cpp/issues/5977
  - https://github.com/abetlen/llama-cpp-python/blob/main/CHANGELOG.md
examples:
  - |
    ggml_metal_init: error: Error Domain=MTLLibraryErrorDomain Code=3 "program_source:3:10: fatal error: 'ggml-common.h' file not found
    llama_new_context_with_model: failed to initialize Metal backend
counterexamples:
  - |
    ggml_metal_graph_compute: command buffer 1 failed with status 5
    error: Insufficient Memory (00000008:kIOGPUCommandBufferCallbackErrorOutOfMemory)
