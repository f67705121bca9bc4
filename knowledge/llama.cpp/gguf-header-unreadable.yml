id: gguf-header-unreadable
title: llama.cpp could not open the model file or read its GGUF header
runtime: llama.cpp
certainty: symptom
match:
  - message: 'llama_model_loader: failed to load model from'
unless:
  - context: {regex: 'invalid magic|failed to open|invalid ggml type|REMOVED, use'}
cause: >-
  The loader gives up here before it looks at the model. The path does not exist, or the file is not
  GGUF, is cut short, or uses a tensor type that this build lacks. Older builds print no reason for
  a missing file.
steps:
  - do: >-
      Download a GGUF model and pass it with `-m`: this path is only an example, and llama.cpp includes no model.
    when: {message: models/7B/ggml-model}
    unless: {mentions: {regex: 'convert[\w-]*\.py'}}
  - >-
    Check that the file exists, has its published size and begins with `GGUF`. With all three true, this build may be
    too old for it.
sources:
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - https://github.com/ggml-org/llama.cpp/issues/8516
  - https://github.com/ggml-org/llama.cpp/issues/7978
examples:
  - |
    llama_model_load: error loading model: llama_model_loader: failed to load model from nova.gguf
    llama_model_load_from_file_impl: failed to load model
counterexamples:
  - |
    gguf_init_from_file_impl: invalid magic characters: 'vers', expected 'GGUF'
    llama_model_load: error loading model: llama_model_loader: failed to load model from nova.gguf
    llama_model_load_from_file_impl: failed to load model
  - |
    gguf_init_from_file: failed to open GGUF file 'models/nova.gguf'
    llama_model_load: error loading model: llama_model_loader: failed to load model from models/nova.gguf
    llama_model_load_from_file_impl: failed to load model
