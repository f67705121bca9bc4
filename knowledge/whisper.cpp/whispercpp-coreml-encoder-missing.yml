id: whispercpp-coreml-encoder-missing
title: this Core ML build needs a compiled encoder beside the model
runtime: whisper.cpp
certainty: confirmed
match:
  - context: {regex: 'whisper_init\w*: failed to load Core ML model from'}
unless:
  # With the fallback built in, loading goes on after this line.
  - context: {regex: 'whisper_init_state: compute buffer|system_info: n_threads'}
cause: >-
  A build with `WHISPER_COREML` loads `NAME-encoder.mlmodelc` for the model `NAME.bin` (without a quantisation suffix),
  and stops if that fails.
steps:
  - do: Use a downloaded model such as `ggml-base.en.bin`; the `for-tests-` files have no weights and no encoder.
    when: {message: for-tests-}
  - >-
    Run `./models/generate-coreml-model.sh` with the model's name, and keep the resulting `-encoder.mlmodelc` folder
    beside the `.bin` file.
  - Build with `-DWHISPER_COREML_ALLOW_FALLBACK=ON` to run models that have no Core ML encoder.
sources:
  - https://github.com/ggml-org/whisper.cpp/issues/2278
  - https://github.com/ggml-org/whisper.cpp/issues/865
  - https://github.com/ggml-org/whisper.cpp/blob/master/README.md
  - https://github.com/ggml-org/whisper.cpp/blob/master/src/whisper.cpp
examples:
  - |
    whisper_init_state: failed to load Core ML model from 'models/ggml-base.en-encoder.mlmodelc'
    error: failed to initialize whisper context
counterexamples:
  - |
    whisper_init_state: failed to load Core ML model from 'models/ggml-base.en-encoder.mlmodelc'
    whisper_init_state: compute buffer (conv)   =   16.26 MB
    Segmentation fault: 11
