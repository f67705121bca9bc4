id: ggml-context-pool-too-small
title: a fixed-size ggml memory pool was too small
runtime: llama.cpp
certainty: symptom
match:
  - message: {regex: 'not enough space in the (context''s|scratch) memory'}
  - type: SIGSEGV
    context: {regex: 'not enough space in the (context''s|scratch) memory'}
  - message: GGML_ASSERT
    context: "not enough space in the context's memory pool"
cause: >-
  A ggml context gets its size from the program's own estimate, and this model, batch or graph
  needed more. The machine is not out of memory, so more RAM does not help.
steps:
  - do: Try a smaller batch (`-b 32`) or context.
    unless:
      - facts: {runtime: [ollama, llama-cpp-python, whisper.cpp]}
      - mentions: {regex: quantize|finetune}
  - >-
    Try a current build: this is usually a wrong size estimate, not a lack of RAM, and many have been corrected.
  - In code of your own, raise `mem_size` in `ggml_init_params`.
sources:
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/ggml/src/ggml.c
  - https://github.com/ggml-org/ggml/issues/322
  - https://github.com/ymcui/Chinese-LLaMA-Alpaca/issues/526
  - https://github.com/ggml-org/llama.cpp/issues/599
examples:
  - |
    ggml_new_object: not enough space in the context's memory pool (needed 1049024, available 1048576)
    Segmentation fault (core dumped)
counterexamples:
  - |
    ggml_backend_cuda_buffer_type_alloc_buffer: allocating 18240.50 MiB on device 0: cudaMalloc failed: out of memory
    llama_model_load: error loading model: unable to allocate CUDA0 buffer
    llama_model_load_from_file_impl: failed to load model
