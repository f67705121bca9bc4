id: gguf-file-not-opened
title: the model file could not be opened at the given path
runtime: llama.cpp
certainty: confirmed
match:
  - message:
      any:
        - failed to open GGUF file
        - {regex: 'gguf_init_from_file: failed to open '''}
        - {regex: 'failed to open \S+\.(gguf|bin): No such file'}
  - message: {regex: '(?i)(failed|unable) to (load|create|init|allocate|read|quantize)|error loading model'}
    context:
      any:
        - failed to open GGUF file
        - {regex: 'gguf_init_from_file: failed to open '''}
        - {regex: 'failed to open \S+\.(gguf|bin): No such file'}
cause: >-
  The path does not exist or is not readable for this process. With no `-m`, older builds try a default path under
  `models/`. llama.cpp includes no model.
steps:
  - do: >-
      Download a GGUF model and pass it with `-m`: this path is only a default, and llama.cpp includes no model.
    when: {context: models/7B/ggml-model-f16.gguf}
    unless: {mentions: {regex: 'convert[\w-]*\.py'}}
  - do: Pass the model's path inside the container, and check that its folder is mounted there.
    when: {facts: {host: container}}
  - do: Keep all parts of the split model in one folder, under their original names.
    when: {context: {regex: -of-0000\d}}
  - do: >-
      Pass the file's absolute path: a relative one starts from the directory where the program runs.
    unless: {context: {regex: '(open|file|from) ''?(/|[A-Z]:)'}}
  - do: Check that the file exists and is readable.
    look_further: true
reproduced_on: {llama.cpp: b9222}
sources:
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/ggml/src/gguf.cpp
  - https://github.com/ggml-org/llama.cpp/issues/1434
examples:
  - |
    gguf_init_from_file: failed to open GGUF file 'models/nova.gguf'
    llama_model_load: error loading model: llama_model_loader: failed to load model from models/nova.gguf
    llama_model_load_from_file_impl: failed to load model
counterexamples:
  - |
    gguf_init_from_file_impl: invalid magic characters: 'vers', expected 'GGUF'
    llama_model_load: error loading model: llama_model_loader: failed to load model from nova.gguf
    llama_model_load_from_file_impl: failed to load model
