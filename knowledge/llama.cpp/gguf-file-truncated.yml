id: gguf-file-truncated
title: the model file ends before its data does
runtime: llama.cpp
certainty: suspected
match:
  - message: {any: [data is not within the file bounds]}
  - message: {regex: '(?i)(failed|unable) to (load|create|init|allocate|read|quantize)|error loading model'}
    context: {any: [data is not within the file bounds]}
  - message: unexpectedly reached end of file
    context: {regex: '(?i)ggml|llama'}
cause: >-
  The header describes more data than the file holds. Usually a download, copy or conversion was cut short.
  Builds from before GGUF also say this of a file in another version of their format.
steps:
  - do: Compare the file's size or SHA-256 with the published one, for every part, and fetch what differs again.
    unless: {mentions: {regex: 'convert[\w-]*\.py'}}
  - For a file that you made, check the free disk space, and convert again with the version that you run.
workaround_confirmed: true
reproduced_on: {llama.cpp: b9222}
sources:
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.h
  - https://github.com/ggml-org/llama.cpp/issues/1569
examples:
  - |
    llama_model_load: error loading model: tensor 'blk.21.ffn_up.weight' data is not within the file bounds, model is corrupted or incomplete
    llama_model_load_from_file_impl: failed to load model
counterexamples:
  - |
    gguf_init_from_file_impl: invalid magic characters: 'vers', expected 'GGUF'
    llama_model_load: error loading model: llama_model_loader: failed to load model from nova.gguf
    llama_model_load_from_file_impl: failed to load model
variants:
  - when:
      - message: unexpectedly reached end of file
        context: {regex: '(?i)loading model from .*q(4_[01]|8_0).*\.bin'}
    title: the model may be quantised for another version of the old GGML format
    cause: >-
      The layout of Q4_0, Q4_1 and Q8_0 changed in May 2023. A later build misjudges the size of
      each tensor in an earlier file, and reads past its end.
    steps:
      - Quantise it again from the F16 file with the build that you run, or move to a current llama.cpp and a GGUF file.
      - >-
        Compare its size with the published one: a cut-off download fails in the same way.
    sources:
      - https://github.com/ggml-org/llama.cpp/issues/1569
      - https://github.com/ggml-org/llama.cpp/issues/1596
      - https://github.com/abetlen/llama-cpp-python/issues/303
    examples:
      - |
        llama.cpp: loading model from models/nova-q8_0.bin
        terminate called after throwing an instance of 'std::runtime_error'
          what():  unexpectedly reached end of file
