id: gguf-convert-unsupported-architecture
title: the conversion script does not support the model's architecture
runtime: llama.cpp
certainty: confirmed
match:
  - message: {regex: 'Model (?P<arch>\w+) is not supported'}
    context: {regex: 'hf.to.gguf'}
  - message: {regex: 'Architecture [''"](?P<arch>\w+)[''"] not supported!'}
cause: >-
  The script picks a converter by `architectures` in the model's `config.json`, and has none of that name. Each
  architecture needs its own code in llama.cpp. A model with a similar name may convert while this one does not.
  `docs/development/HOWTO-add-model.md` has the steps for adding one.
steps:
  - >-
    Look for `{arch}` in `convert_hf_to_gguf.py --print-supported-models` in a current checkout. Without it there, the
    model needs new code in llama.cpp.
  - >-
    Search the open pull requests for the architecture's name: one may have a working branch.
sources:
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/convert_hf_to_gguf.py
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/docs/development/HOWTO-add-model.md
  - https://github.com/ggml-org/llama.cpp/issues/7922
  - https://github.com/ggml-org/llama.cpp/issues/10981
examples:
  - |
    ERROR:hf-to-gguf:Model NovaForCausalLM is not supported
  - |
    Traceback (most recent call last):
      File "/home/user/llama.cpp/convert_hf_to_gguf.py", line 295, in from_model_architecture
    NotImplementedError: Architecture 'NovaForCausalLM' not supported!
counterexamples:
  - |
    llama_model_load: error loading model: error loading model architecture: unknown model architecture: 'nova2'
    llama_model_load_from_file_impl: failed to load model
  - |
    NotImplementedError: BPE pre-tokenizer was not recognized - update get_vocab_base_pre()
