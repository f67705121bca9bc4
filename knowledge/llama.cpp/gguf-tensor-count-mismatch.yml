id: gguf-tensor-count-mismatch
title: the model file holds tensors that this build does not use
runtime: llama.cpp
certainty: symptom
match:
  - message: {regex: 'wrong number of tensors; expected \d+, got \d+'}
  - message: {regex: '(?i)(failed|unable) to (load|create|init|allocate|read|quantize)|error loading model'}
    context: {regex: 'wrong number of tensors; expected \d+, got \d+'}
cause: >-
  "Expected" is the count in the file and "got" is how many the architecture's code took. Most often the file is newer
  than the build, as with the RoPE tensor added for Llama 3.1; otherwise the model is an unsupported variant or was
  converted wrongly. A script can write tensors that the loader does not use, such as `attn_rot_embd` in each layer.
steps:
  - >-
    Update llama.cpp, or the program that bundles it: the file is most often newer than the build.
  - do: >-
      For a file converted with the version that you run, post the tensor list from `gguf_dump.py` and a link to the
      original model.
    look_further: true
sources:
  - https://github.com/ggml-org/llama.cpp/issues/7046
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - https://github.com/lmstudio-ai/lms/issues/68
  - https://github.com/ggml-org/llama.cpp/issues/10759
examples:
  - |
    llama_model_load: error loading model: done_getting_tensors: wrong number of tensors; expected 292, got 291
    llama_model_load_from_file_impl: failed to load model
counterexamples:
  - |
    llama_model_load: error loading model: missing tensor 'blk.0.ffn_gate.weight'
    llama_model_load_from_file_impl: failed to load model
  - |
    llama_model_load: error loading model: check_tensor_dims: tensor 'token_embd.weight' has wrong shape; expected  4096, 32002, got  4096, 32000,     1,     1
    llama_model_load_from_file_impl: failed to load model
