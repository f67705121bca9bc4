id: gguf-tensor-missing
title: the model file lacks a tensor or key that this build needs
runtime: llama.cpp
certainty: symptom
match:
  - message: {regex: 'missing tensor ''[\w.]+'''}
  - message: {regex: 'tensor ''[\w.]+'' (not found|is missing from model)'}
  - message: 'key not found in model:'
cause: >-
  The file and the code disagree about the architecture: one is older than the other, the model is
  an unsupported variant, or the file is not a whole model, such as an adapter or one part of a
  split.
steps:
  - do: >-
      Compare the converted file's size with the original weights: when a weight file is missing, older scripts silently
      write a partial model.
    when: {mentions: {regex: 'convert[\w-]*\.py'}}
  - >-
    Update the program that loads the model: its llama.cpp may be older than the file.
  - Check that the file is a whole model, not an adapter or one part of a split.
sources:
  - https://github.com/ggml-org/llama.cpp/issues/6702
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - https://github.com/ggml-org/llama.cpp/issues/12567
  - https://github.com/ggml-org/llama.cpp/issues/7924
  - https://github.com/ggml-org/llama.cpp/issues/6361
examples:
  - |
    llama_model_load: error loading model: missing tensor 'blk.0.ffn_gate.weight'
    llama_model_load_from_file_impl: failed to load model
  - |
    llama_model_load: error loading model: error loading model hyperparameters: key not found in model: nova.context_length
    llama_model_load_from_file_impl: failed to load model
counterexamples:
  - |
    llama_model_load: error loading model: done_getting_tensors: wrong number of tensors; expected 292, got 291
    llama_model_load_from_file_impl: failed to load model
  - |
    llama_model_load: error loading model: check_tensor_dims: tensor 'token_embd.weight' has wrong shape; expected  4096, 32002, got  4096, 32000,     1,     1
    llama_model_load_from_file_impl: failed to load model
variants:
  - when:
      - message: {regex: 'missing tensor ''output\.weight''|tensor ''output\.weight'' not found'}
    title: the model file has no output layer, probably because its embeddings are tied
    cause: >-
      A model with tied embeddings uses `token_embd.weight` as its output layer too, and stores it once. llama.cpp has
      learnt to accept that one architecture at a time. Where a current `llama-cli` fails too, this architecture still
      needs that fallback.
    steps:
      - >-
        Try the latest llama.cpp. Where that fails too, it has yet to accept tied embeddings for this architecture, and
        the file is probably fine.
      - For a model without tied embeddings, check that no weight file was missing when it was converted.
    sources:
      - https://github.com/ggml-org/llama.cpp/pull/13768
      - https://github.com/ggml-org/llama.cpp/pull/13328
      - https://github.com/ggml-org/llama.cpp/pull/5824
      - https://github.com/ggml-org/llama.cpp/issues/12567
      - https://github.com/ggml-org/llama.cpp/issues/6702
    examples:
      - |
        llama_model_load: error loading model: missing tensor 'output.weight'
        llama_model_load_from_file_impl: failed to load model
      - |
        llama_model_load: error loading model: check_tensor_dims: tensor 'output.weight' not found
        llama_model_load_from_file_impl: failed to load model
  - when:
      - message: {regex: 'tensor ''(token_embd|tok_embeddings)\.weight'''}
    title: the model file lacks even the token embedding, and may hold no weights
    cause: >-
      The loader asks for the embedding first, so this is the error that a file without tensors gives. The
      `ggml-vocab-*.gguf` files in `models/` are test data, and a failed conversion can leave such a file too. A 7B
      model takes about 13 GB in f16.
    steps:
      - >-
        Check the file's size: a tiny one holds only a vocabulary. Convert the weights again with the script for their
        format, or download a converted model.
      - For a file of the right size, update the program that loads it.
    sources:
      - https://github.com/ggml-org/llama.cpp/issues/7729
      - https://github.com/ggml-org/llama.cpp/issues/2157
      - https://github.com/ggml-org/llama.cpp/issues/3917
    examples:
      - |
        llama_model_load: error loading model: missing tensor 'token_embd.weight'
        llama_model_load_from_file_impl: failed to load model
