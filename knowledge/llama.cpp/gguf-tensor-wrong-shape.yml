id: gguf-tensor-wrong-shape
title: a tensor's shape does not match the sizes recorded in the model file
runtime: llama.cpp
certainty: symptom
match:
  - message: {regex: 'tensor ''[\w.]+'' has wrong shape; '}
cause: >-
  llama.cpp computes each shape from the metadata. They differ when this build does not know the
  model variant, or when the conversion recorded wrong sizes.
steps:
  - >-
    Convert and load the model with the same, current llama.cpp: this build probably does not know the variant.
  - do: Post a link to the model's `config.json`, as llama.cpp may need a change.
    look_further: true
reproduced_on: {llama.cpp: b9222}
sources:
  - https://github.com/ggml-org/llama.cpp/issues/8445
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - https://github.com/ggml-org/llama.cpp/issues/7813
examples:
  - |
    llama_model_load: error loading model: check_tensor_dims: tensor 'blk.0.attn_q.weight' has wrong shape; expected  3072,  3072, got  3072,  4096,     1,     1
  - |
    llama_model_load: error loading model: check_tensor_dims: tensor 'token_embd.weight' has wrong shape; expected  4096, 32002, got  4096, 32000,     1,     1
    llama_model_load_from_file_impl: failed to load model
counterexamples:
  - |
    llama_model_load: error loading model: done_getting_tensors: wrong number of tensors; expected 292, got 291
    llama_model_load_from_file_impl: failed to load model
  - |
    llama_model_load: error loading model: missing tensor 'blk.0.ffn_gate.weight'
    llama_model_load_from_file_impl: failed to load model
variants:
  - when:
      - message: {regex: 'tensor ''(token_embd|output|tok_embeddings)\.weight'' has wrong shape'}
    title: the embedding's shape does not match the sizes recorded in the model file
    cause: >-
      The embedding and the output layer have a row for each token. Fine-tuning often adds tokens to the tokenizer or to
      the embedding, but not to both. Where the first numbers of the two shapes differ, this build probably does not
      know the model variant.
    steps:
      - >-
        Make the tokenizer, `vocab_size` in `config.json` and the embedding agree, and convert again. The shapes' second
        numbers are the vocabulary sizes.
      - Convert and load the model with the same, current llama.cpp.
    examples:
      - |
        llama_model_load: error loading model: check_tensor_dims: tensor 'output.weight' has wrong shape; expected  2048, 32003, got  2048, 32000,     1,     1
