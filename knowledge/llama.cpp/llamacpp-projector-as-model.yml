id: llamacpp-projector-as-model
title: a multimodal projector file was loaded as the main model
runtime: llama.cpp
certainty: confirmed
match:
  - message: {any: ["model architecture: 'clip'", CLIP cannot be used as main model]}
  - message: {regex: '(?i)(failed|unable) to (load|create|init|allocate|read|quantize)|error loading model'}
    context: {any: ["model architecture: 'clip'", CLIP cannot be used as main model]}
cause: >-
  A file of architecture `clip`, usually named `mmproj-*.gguf`, holds only the vision or audio
  encoder. The language model is a separate file.
steps:
  - >-
    Load the language model: usually a larger GGUF file from the same page, without `mmproj` in its name.
  - do: With `llama-server` or `llama-mtmd-cli`, pass the language model with `-m` and this file with `--mmproj`.
    unless: {facts: {runtime: ollama}}
reproduced_on: {llama.cpp: b9222}
sources:
  - https://github.com/ggml-org/llama.cpp/issues/7779
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama.cpp
  - https://github.com/ggml-org/llama.cpp/issues/7799
examples:
  - |
    0.00.009.889 E llama_model_load: error loading model: unsupported model architecture: 'clip'
  - |
    llama_model_load: error loading model: error loading model architecture: unknown model architecture: 'clip'
    llama_model_load_from_file_impl: failed to load model
counterexamples:
  - |
    llama_model_load: error loading model: error loading model architecture: unknown model architecture: 'nova2'
    llama_model_load_from_file_impl: failed to load model
