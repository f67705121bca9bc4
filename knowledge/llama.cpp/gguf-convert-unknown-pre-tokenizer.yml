id: gguf-convert-unknown-pre-tokenizer
title: the conversion script does not recognise the model's tokenizer
runtime: llama.cpp
certainty: confirmed
match:
  - message: BPE pre-tokenizer was not recognized
cause: >-
  The script identifies a BPE tokenizer by a hash of how it splits a test text. The hash is unknown when the model is
  new, or when its tokenizer was changed. Borrowing another model's name can tokenise wrongly without any error.
steps:
  - >-
    Convert with the latest llama.cpp and, for a fine-tune with an unchanged vocabulary, the base model's tokenizer
    files.
  - Add a new tokenizer to `convert_hf_to_gguf_update.py`, and run that script.
sources:
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/convert_hf_to_gguf_update.py
examples:
  - |
    NotImplementedError: BPE pre-tokenizer was not recognized - update get_vocab_base_pre()
counterexamples:
  - |
    llama_model_load: error loading model: error loading model vocabulary: unknown pre-tokenizer type: 'nova-bpe'
    llama_model_load_from_file_impl: failed to load model
