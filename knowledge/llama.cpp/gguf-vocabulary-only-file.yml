id: gguf-vocabulary-only-file
title: the file holds a vocabulary but no model weights
runtime: llama.cpp
certainty: confirmed
match:
  - message: {regex: 'missing tensor ''token_embd\.weight''|tensor ''token_embd\.weight'' not found'}
    context: {regex: '(from|model) \S*ggml-vocab-[\w.-]+\.gguf'}
  - message: {regex: 'missing tensor ''token_embd\.weight''|tensor ''token_embd\.weight'' not found'}
    mentions: {regex: '(0 tensors from|\s-m|--model[\w-]*|model_path)[ =]+\S*ggml-vocab-'}
outranks: [gguf-tensor-missing]
cause: >-
  The `ggml-vocab-*.gguf` files in the repository's `models/` folder are test data for the
  tokenizers. They have no tensors, so loading stops at the first one.
steps:
  - >-
    Download a model in GGUF format and pass its path. The `ggml-vocab-*.gguf` files are test data, and llama.cpp comes
    with no model.
sources:
  - https://github.com/ggml-org/llama.cpp/issues/7729
  - https://github.com/ggml-org/llama.cpp/issues/3917
  - https://github.com/nomic-ai/gpt4all/issues/2458
examples:
  - |
    llama_model_loader: loaded meta data with 17 key-value pairs and 0 tensors from models/ggml-vocab-phi-3.gguf (version GGUF V3 (latest))
    llama_model_load: error loading model: missing tensor 'token_embd.weight'
    llama_model_load_from_file_impl: failed to load model
counterexamples:
  - |
    llama_model_loader: loaded meta data with 24 key-value pairs and 290 tensors from nova.gguf (version GGUF V3 (latest))
    llama_model_load: error loading model: missing tensor 'token_embd.weight'
    llama_model_load_from_file_impl: failed to load model
