id: llamacpp-pre-gguf-gqa-not-set
title: Llama 2 70B was loaded from a GGML file without its grouped-query setting
runtime: llama.cpp
certainty: confirmed
match:
  - message: {regex: 'tensor ''layers\.0\.attention\.wk\.weight'' has wrong shape; expected\s+8192\s*[x*]\s*8192, got\s+8192\s*[x*]\s*1024'}
outranks: [gguf-tensor-wrong-shape]
cause: >-
  The 70B model shares each key and value head among eight query heads. The formats before GGUF do
  not record that, so the loader expects tensors eight times as large.
steps:
  - Add `-gqa 8` to the command. Only builds from July and August 2023 have that option.
  - Use a current llama.cpp with a GGUF version of the model, which needs no option.
sources:
  - https://github.com/ggml-org/llama.cpp/issues/2601
  - https://github.com/meta-llama/llama/issues/407
  - https://github.com/ggml-org/llama.cpp/pull/2276
examples:
  - |
    error loading model: llama.cpp: tensor 'layers.0.attention.wk.weight' has wrong shape; expected  8192 x  8192, got  8192 x  1024
    llama_load_model_from_file: failed to load model
counterexamples:
  - |
    llama_model_load: error loading model: create_tensor: tensor 'blk.0.attn_k.weight' has wrong shape; expected  8192,  8192, got  8192,  1024,     1,     1
    llama_model_load_from_file_impl: failed to load model
