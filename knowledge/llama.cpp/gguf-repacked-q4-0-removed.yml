id: gguf-repacked-q4-0-removed
title: the `Q4_0_4_4`, `Q4_0_4_8` and `Q4_0_8_8` file types were removed
runtime: llama.cpp
certainty: confirmed
match:
  - message: 'REMOVED, use Q4_0 with runtime repacking'
  - message: {regex: '(?i)(failed|unable) to (load|create|init|allocate|read|quantize)|error loading model'}
    context: 'REMOVED, use Q4_0 with runtime repacking'
cause: >-
  These types stored Q4_0 weights rearranged for particular CPUs. llama.cpp now does the rearranging
  when it loads a model.
steps:
  - >-
    Use the model's plain `Q4_0` file: llama.cpp now rearranges it for the CPU while loading.
sources:
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/ggml/src/ggml.c
examples:
  - |
    gguf_init_from_file_impl: tensor 'blk.0.attn_q.weight' of type 31 (TYPE_Q4_0_4_4 REMOVED, use Q4_0 with runtime repacking) has 4096 elements per row, not a multiple of block size (0)
    llama_model_load: error loading model: llama_model_loader: failed to load model from nova.gguf
    llama_model_load_from_file_impl: failed to load model
counterexamples:
  - |
    gguf_init_from_file_impl: invalid magic characters: 'vers', expected 'GGUF'
    llama_model_load: error loading model: llama_model_loader: failed to load model from nova.gguf
    llama_model_load_from_file_impl: failed to load model
