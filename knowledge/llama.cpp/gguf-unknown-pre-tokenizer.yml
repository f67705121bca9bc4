id: gguf-unknown-pre-tokenizer
title: this build does not know the model's pre-tokenizer
runtime: llama.cpp
certainty: confirmed
match:
  - message: unknown pre-tokenizer type
  - message: {regex: '(?i)(failed|unable) to (load|create|init|allocate|read|quantize)|error loading model'}
    context: unknown pre-tokenizer type
cause: >-
  The file names the rules for splitting text before tokenising, and this name was added after the
  build was made, or only in a fork.
steps:
  - >-
    Update llama.cpp, or the program that bundles it, and check that no older copy is being run. Downloading the model
    again does not help.
sources:
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-vocab.cpp
  - https://github.com/ggml-org/llama.cpp/issues/11819
  - https://github.com/ggml-org/llama.cpp/issues/14021
examples:
  - |
    llama_model_load: error loading model: error loading model vocabulary: unknown pre-tokenizer type: 'nova-bpe'
    llama_model_load_from_file_impl: failed to load model
counterexamples:
  - |
    llama_model_load: error loading model: error loading model architecture: unknown model architecture: 'nova2'
    llama_model_load_from_file_impl: failed to load model
  - |
    NotImplementedError: BPE pre-tokenizer was not recognized - update get_vocab_base_pre()
