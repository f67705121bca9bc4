id: gguf-split-not-first-part
title: a split model was opened by a part other than the first
runtime: llama.cpp
certainty: confirmed
match:
  - message: illegal split file
cause: >-
  Only the first part holds the metadata, and llama.cpp finds the others from its name.
steps:
  - Pass the file ending in `-00001-of-0000N.gguf`, with all parts in the same folder under their original names.
reproduced_on: {llama.cpp: b9222}
sources:
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
examples:
  - |
    llama_model_load: error loading model: illegal split file idx: 1 (file: nova-00002-of-00003.gguf), model must be loaded with the first split
    llama_model_load_from_file_impl: failed to load model
counterexamples:
  - |
    llama_model_load: error loading model: tensor 'blk.21.ffn_up.weight' data is not within the file bounds, model is corrupted or incomplete
    llama_model_load_from_file_impl: failed to load model
