id: gguf-bad-magic
title: the model file is not in the format that this build reads
runtime: llama.cpp
certainty: confirmed
match:
  - message:
      any:
        - {regex: 'invalid magic (characters|number) ?:? ?.?[\w<]'}
        - {regex: 'invalid model file.*\((bad magic|too old)'}
        - 'unknown (magic, version) combination'
        - GGUFv1 is no longer supported
  - message: {regex: '(?i)(failed|unable) to (load|create|init|allocate|read|quantize)|error loading model'}
    context:
      any:
        - {regex: 'invalid magic (characters|number) ?:? ?.?[\w<]'}
        - {regex: 'invalid model file.*\((bad magic|too old)'}
        - 'unknown (magic, version) combination'
        - GGUFv1 is no longer supported
redundant_if:
  # The loader has printed the script that converts this file.
  - mentions: {regex: 'use (migrate|convert)-[\w-]+\.py (if|to) '}
cause: >-
  llama.cpp reads GGUF, and builds before August 2023 read one of several GGML formats. The file's first bytes show
  something else: another of these formats, unconverted weights, or a Git LFS pointer or web page saved in place of the
  model. `GGUF` there means that the build or the file's version is too old; `tjgg`, `fmgg` or `lmgg` is an old GGML
  file; `vers` is a Git LFS pointer, and `<!DO` a web page.
steps:
  - do: >-
      Convert the model with the scripts of the version that loads it, or update both: early builds each read only some
      of several GGML formats.
    when: {context: {regex: 'invalid model file|unknown \(magic, version\)'}}
  - do: >-
      Use a current llama.cpp with a recent GGUF download of the model. Unconverted weights need `convert_hf_to_gguf.py`
      first.
    unless: {context: {regex: 'invalid model file|unknown \(magic, version\)'}}
  - do: Run `head -c 4` on the file, which shows its format.
    unless: {facts: {os: windows}}
    look_further: true
reproduced_on: {llama.cpp: b9222}
sources:
  - https://github.com/ggml-org/llama.cpp/pull/690
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/ggml/src/gguf.cpp
  - https://github.com/ggml-org/llama.cpp/issues/696
  - https://github.com/ggml-org/llama.cpp/issues/655
examples:
  - |
    gguf_init_from_file_impl: invalid magic characters: 'vers', expected 'GGUF'
    llama_model_load: error loading model: llama_model_loader: failed to load model from nova.gguf
    llama_model_load_from_file_impl: failed to load model
  - |
    llama_model_load: invalid model file 'nova-q4_0.bin' (bad magic)
    main: error: failed to load model 'nova-q4_0.bin'
counterexamples:
  - |
    llama_model_load: error loading model: tensor 'blk.21.ffn_up.weight' data is not within the file bounds, model is corrupted or incomplete
    llama_model_load_from_file_impl: failed to load model
  - |
    gguf_init_from_file: failed to open GGUF file 'models/nova.gguf'
    llama_model_load: error loading model: llama_model_loader: failed to load model from models/nova.gguf
    llama_model_load_from_file_impl: failed to load model
  - |
    RuntimeError: Invalid magic number; corrupt file?
variants:
  - when:
      - context: {regex: 'invalid magic (characters|number) ?:? ?.?(tjgg|fmgg|lmgg|67676(a74|d66|d6c))'}
    title: the model is an old GGML file, and this build reads only GGUF
    cause: >-
      The first four bytes are those of a format that GGUF replaced in August 2023.
    steps:
      - >-
        Download a GGUF version of the model, or convert the original weights with `convert_hf_to_gguf.py`. Renaming the
        file changes nothing.
      - With only this file at hand, try `convert_llama_ggml_to_gguf.py`.
    examples:
      - |
        gguf_init_from_file_impl: invalid magic characters: 'tjgg', expected 'GGUF'
        llama_model_load: error loading model: llama_model_loader: failed to load model from nova.gguf
        llama_model_load_from_file_impl: failed to load model
  - when:
      - context: {regex: 'invalid magic characters:? .(vers|<!DO|<!do|<htm)'}
    title: the file is a Git LFS pointer or a web page, not the model
    cause: >-
      The file begins with text. A clone made without Git LFS holds small pointers in place of large
      files, and saving a file's page gives HTML.
    steps:
      - >-
        Run `git lfs pull` in the clone, or use the file's download link in place of its page's address. Compare its
        size with the published one.
    examples:
      - |
        gguf_init_from_file_impl: invalid magic characters: '<!DO', expected 'GGUF'
        llama_model_load: error loading model: llama_model_loader: failed to load model from nova.gguf
        llama_model_load_from_file_impl: failed to load model
