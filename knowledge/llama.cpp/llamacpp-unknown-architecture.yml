id: llamacpp-unknown-architecture
title: this build of llama.cpp does not implement the model's architecture
runtime: llama.cpp
certainty: confirmed
match:
  - message: {regex: 'unknown model architecture: ?\\?.?(?P<arch>[\w.-]*)'}
  - message: {regex: '(?i)(failed|unable) to (load|create|init|allocate|read|quantize)|error loading model'}
    context: 'unknown model architecture:'
unless:
  - context: "unknown model architecture: 'clip'"
redundant_if:
  # The reporter links the change that adds the architecture upstream.
  - mentions: {regex: '(?i)\bsupport[^\n]{0,100}llama\.cpp/pull/\d'}
cause: >-
  The llama.cpp inside this program does not implement the architecture named in the model file,
  most often because the model is newer than the build.
steps:
  - do: >-
      Update ik_llama.cpp. An architecture that is still unknown has not been ported to it; llama.cpp itself may run the
      model.
    when: {facts: {runtime: ik_llama.cpp}}
  - do: >-
      Update llama.cpp, or the program that bundles it. An architecture that the latest build rejects is not supported
      yet; downloading again does not help.
    unless: {facts: {runtime: ik_llama.cpp}}
sources:
  - https://github.com/ollama/ollama/issues/4002
  - https://github.com/ollama/ollama/issues/11347
  - https://github.com/ollama/ollama/issues/16547
  - https://github.com/ollama/ollama/issues/18486
examples:
  - |
    llama_model_load: error loading model: error loading model architecture: unknown model architecture: 'nova2'
    llama_model_load_from_file_impl: failed to load model
  - |
    Error: llama runner process has terminated: error loading model: error loading model architecture: unknown model architecture: 'nova2'
counterexamples:
  - |
    Error: unable to load model: /models/blobs/sha256-4f1c9a
  - |
    llama_model_load: error loading model: error loading model architecture: unknown model architecture: 'clip'
    llama_model_load_from_file_impl: failed to load model
  - |
    ggml_backend_cuda_buffer_type_alloc_buffer: allocating 18240.50 MiB on device 0: cudaMalloc failed: out of memory
    llama_model_load: error loading model: unable to allocate CUDA0 buffer
    llama_model_load_from_file_impl: failed to load model
