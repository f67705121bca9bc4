id: transformers-sentencepiece-unreadable
title: '`tokenizer.model` is not a SentencePiece model'
runtime: transformers
certainty: symptom
match:
  - message: could not parse ModelProto from
  - message: 'model_proto->ParseFromArray'
cause: >-
  The file is damaged, is a Git LFS pointer, or is in another format under the same name: the
  original Llama 3 checkpoints store a tiktoken vocabulary there.
steps:
  - do: >-
      Use the model's Hugging Face version, which has `tokenizer.json`: the original Llama 3 checkpoints keep another
      format in this file.
    when: {mentions: {regex: '(?i)llama.?3'}}
  - Compare the file's size with the published one, and fetch it again should it differ.
sources:
  - https://github.com/ggml-org/llama.cpp/issues/8484
  - https://github.com/ggml-org/llama.cpp/issues/260
  - https://github.com/turboderp/exllama/issues/242
examples:
  - |
    RuntimeError: Internal: could not parse ModelProto from /models/nova/tokenizer.model
counterexamples:
  - |
    FileNotFoundError: File not found: /models/nova/tokenizer.model
