id: gguf-unknown-tensor-type
title: the model uses a quantisation type that this build does not know
runtime: llama.cpp
certainty: confirmed
match:
  - message: {any: [{regex: 'has invalid ggml type \d+'}, {regex: 'invalid type \(\d+\)'}]}
  - message: {regex: '(?i)(failed|unable) to (load|create|init|allocate|read|quantize)|error loading model'}
    context: {any: [{regex: 'has invalid ggml type \d+'}, {regex: 'invalid type \(\d+\)'}]}
  - message: {regex: '\d+ is not a valid GGMLQuantizationType'}
redundant_if:
  - message: GGMLQuantizationType
    mentions: gguf/constants.py
cause: >-
  The type is newer than this build or its `gguf` Python package, or exists only in a fork such as
  ik_llama.cpp.
steps:
  - do: >-
      Use this repository's `gguf-py`: the `gguf` package on PyPI lacks the fork's types.
    when: {facts: {runtime: ik_llama.cpp}, message: GGMLQuantizationType}
  - do: Add the type to `GGMLQuantizationType` and `GGML_QUANT_SIZES` in `gguf-py/gguf/constants.py`.
    when: {facts: {runtime: ik_llama.cpp}, message: GGMLQuantizationType}
  - Update the program or its `gguf` package, or use the fork that the model card names.
  - Choose a file in a common type, such as `Q4_K_M`.
sources:
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/ggml/src/gguf.cpp
  - https://github.com/ikawrakow/ik_llama.cpp/issues/605
examples:
  - |
    gguf_init_from_file_impl: tensor 'blk.0.ffn_down.weight' has invalid ggml type 139 (NONE)
    llama_model_load: error loading model: llama_model_loader: failed to load model from nova.gguf
    llama_model_load_from_file_impl: failed to load model
  - |
    ValueError: 141 is not a valid GGMLQuantizationType
counterexamples:
  - |
    gguf_init_from_file_impl: invalid magic characters: 'vers', expected 'GGUF'
    llama_model_load: error loading model: llama_model_loader: failed to load model from nova.gguf
    llama_model_load_from_file_impl: failed to load model
