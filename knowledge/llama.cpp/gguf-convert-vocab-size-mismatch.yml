id: gguf-convert-vocab-size-mismatch
title: the tokenizer and the model disagree about the vocabulary size
runtime: llama.cpp
certainty: confirmed
match:
  - message: 'Vocab size mismatch (model has'
cause: >-
  The legacy converter compares `vocab_size` in the model's parameters with the tokenizer. They
  differ when added tokens are missing, when the embedding is padded, or when `params.json` gives
  -1.
steps:
  - do: Replace the `vocab_size` of -1 in `params.json` by the tokenizer's size.
    when: {message: model has -1}
  - Convert the Hugging Face version of the model with `convert_hf_to_gguf.py`.
  - do: With the legacy script, supply `added_tokens.json`, or pass `--pad-vocab` where the model's size is the larger.
    unless: {message: model has -1}
sources:
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/examples/convert_legacy_llama.py
  - https://github.com/ggml-org/llama.cpp/issues/4186
examples:
  - |
    Exception: Vocab size mismatch (model has 32016, but /models/nova/tokenizer.model has 32000).
counterexamples:
  - |
    llama_model_load: error loading model: check_tensor_dims: tensor 'token_embd.weight' has wrong shape; expected  4096, 32002, got  4096, 32000,     1,     1
    llama_model_load_from_file_impl: failed to load model
