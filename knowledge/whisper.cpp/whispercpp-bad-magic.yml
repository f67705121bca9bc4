id: whispercpp-bad-magic
title: the file is not a model in whisper.cpp's own `ggml` format
runtime: whisper.cpp
certainty: confirmed
match:
  - context: {regex: 'whisper_model_load: invalid model (data|file .*) \(bad magic\)'}
outranks: [gguf-bad-magic]
cause: >-
  whisper.cpp reads neither GGUF nor PyTorch, safetensors or Core ML files. A failed download leaves a web page or a Git
  LFS pointer under the model's name.
steps:
  - do: Pass the `ggml-*.bin` file as the model; the Core ML encoder beside it is found by its name.
    when: {context: {regex: 'loading model from .*\.mlmodelc'}}
  - >-
    Compare the file's SHA-1 with the table in whisper.cpp's `models/README.md`; an outdated download address saves a
    web page under the model's name.
  - Convert a Hugging Face model with `models/convert-h5-to-ggml.py`.
sources:
  - https://github.com/ggml-org/whisper.cpp/issues/2278
  - https://github.com/ggml-org/whisper.cpp/blob/master/models/README.md
  - https://github.com/ggml-org/whisper.cpp/blob/master/src/whisper.cpp
examples:
  - |
    whisper_model_load: loading model
    whisper_model_load: invalid model data (bad magic)
    whisper_init_with_params_no_state: failed to load model
    error: failed to initialize whisper context
counterexamples:
  - |
    gguf_init_from_file: invalid magic characters 'lmgg'
    llama_model_load: error loading model: failed to load model from ggml-base.bin
