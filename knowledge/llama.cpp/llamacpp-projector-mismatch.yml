id: llamacpp-projector-mismatch
title: the multimodal projector does not suit this model or build
runtime: llama.cpp
certainty: confirmed
match:
  - message: {any: [mismatch between text model, unknown projector type]}
  - message: {regex: '(?i)(failed|unable) to (load|create|init|allocate|read|quantize)|error loading model'}
    context: {any: [mismatch between text model, unknown projector type]}
cause: >-
  An `mmproj` file is made for one language model, and each kind of projector needs its own code in
  llama.cpp.
steps:
  - do: >-
      Update llama.cpp, or the program that bundles it: this build does not know the projector's type.
    when: {context: unknown projector type}
  - Use the `mmproj` file that was published with this very model and size.
sources:
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/tools/mtmd/mtmd.cpp
examples:
  - |
    mtmd_init_from_file: error: mismatch between text model (n_embd = 2560) and mmproj (n_embd = 3840)
    main: error: failed to load model
counterexamples:
  - |
    llama_model_load: error loading model: error loading model architecture: unknown model architecture: 'clip'
    llama_model_load_from_file_impl: failed to load model
