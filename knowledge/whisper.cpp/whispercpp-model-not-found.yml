id: whispercpp-model-not-found
title: the model file is not at the path that whisper.cpp was given
runtime: whisper.cpp
certainty: confirmed
match:
  - context: {regex: 'whisper_(init\w*|model_load): failed to open '''}
cause: >-
  The repository holds no usable models. The default path, `models/ggml-base.en.bin`, is relative to the working
  directory.
steps:
  - do: Download a model with `sh ./models/download-ggml-model.sh base.en`, and pass its absolute path.
    unless: {facts: {os: [android, ios, windows]}}
  - do: Download a model with `models\download-ggml-model.cmd base.en`, and pass its absolute path.
    when: {facts: {os: windows}}
  - do: Copy the model from the app's assets or bundle to a file, and pass that file's absolute path.
    when: {facts: {os: [android, ios]}}
sources:
  - https://github.com/ggml-org/whisper.cpp/issues/483
  - https://github.com/ggml-org/whisper.cpp/issues/2009
  - https://github.com/ggml-org/whisper.cpp/blob/master/models/README.md
examples:
  - |
    whisper_init_from_file_with_params_no_state: failed to open 'models/ggml-base.en.bin'
    error: failed to initialize whisper context
counterexamples:
  - |
    whisper_model_load: invalid model data (bad magic)
    error: failed to initialize whisper context
