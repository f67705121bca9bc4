id: llamacpp-pre-gguf-file-mismatch
title: this early build cannot read the model file as it was converted
runtime: llama.cpp
certainty: suspected
match:
  - message: {regex: 'unknown tensor ''[\w.]*'' in model file|has wrong (size|shape) in model file'}
  - message: {regex: '(?i)(failed|unable) to (load|create|init|allocate|read|quantize)|error loading model'}
    context: {regex: 'unknown tensor ''[\w.]*'' in model file|has wrong (size|shape) in model file'}
unless:
  - context: whisper
cause: >-
  Only builds from early 2023 print this. Their file format changed often, and the first ones could
  not load a model in several parts. A damaged part, or a file made by another version or with
  Hugging Face's tensor names, fails here too.
steps:
  - >-
    Update and rebuild llama.cpp, and convert and quantise every part of the model again with that same checkout's
    tools.
sources:
  - https://github.com/ggml-org/llama.cpp/issues/172
  - https://github.com/ggml-org/llama.cpp/issues/14
  - https://github.com/ggml-org/llama.cpp/issues/38
  - https://github.com/ggml-org/llama.cpp/issues/121
examples:
  - |
    llama_model_load: tensor 'output.weight' has wrong size in model file
    main: failed to load model from 'nova-q4_0.bin'
counterexamples:
  - |
    llama_model_load: error loading model: check_tensor_dims: tensor 'token_embd.weight' has wrong shape; expected  4096, 32002, got  4096, 32000,     1,     1
    llama_model_load_from_file_impl: failed to load model
variants:
  - when:
      - context: "unknown tensor '' in model file"
    title: a file of the model is probably incomplete or damaged
    cause: >-
      No tensor has an empty name, so the loader read something other than a tensor's header. A
      conversion can leave a part short without reporting an error.
    steps:
      - >-
        Check the free disk space, and convert and quantise the model again: the last file named in the log is probably
        short.
      - do: >-
          Compare the parts (`.bin`, `.bin.1`, ...) with `ls -l`, before and after quantising: they should be the same
          size.
        look_further: true
    sources:
      - https://github.com/ggml-org/llama.cpp/issues/543
    examples:
      - |
        llama_model_load: loading model part 2/2 from 'nova-q4_0.bin.1'
        llama_model_load: unknown tensor '' in model file
        main: failed to load model from 'nova-q4_0.bin'
  - when:
      - context: {regex: 'unknown tensor ''(model\.|lm_head)'}
    title: this early build does not know Hugging Face's tensor names
    cause: >-
      The early converter copied tensor names unchanged, and the loader knows only those of the
      original LLaMA checkpoints.
    steps:
      - Update llama.cpp, and convert the Hugging Face folder with `convert_hf_to_gguf.py`, which maps the names.
    examples:
      - |
        llama_model_load: unknown tensor 'model.norm.weight' in model file
        main: failed to load model from 'nova-q4_0.bin'
  - when:
      # Builds that can load parts print `n_parts` between these two lines.
      - context: {regex: 'tok_embeddings\.weight'' has wrong size'}
        mentions: {regex: 'n_ff += (13824|17920|22016)\s+llama_model_load: ggml ctx size'}
    title: this build is from before llama.cpp could load a model in several parts
    cause: >-
      LLaMA 13B and larger come in several parts, and the log has no `n_parts` line. The first builds
      took the first part for the whole model.
    steps:
      - >-
        Update and rebuild llama.cpp (`git pull` alone leaves the old programs), and convert and quantise the model
        again with the new tools.
    sources:
      - https://github.com/ggml-org/llama.cpp/issues/14
    examples:
      - |
        llama_model_load: n_ff    = 22016
        llama_model_load: ggml ctx size = 41000.00 MB
        llama_model_load: tensor 'tok_embeddings.weight' has wrong size in model file
        main: failed to load model from 'nova-q4_0.bin'
