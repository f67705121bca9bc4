id: whispercpp-model-truncated
title: the model file ends before all of its tensors
runtime: whisper.cpp
certainty: suspected
match:
  - context: {regex: 'not all tensors loaded from model file - expected \d+, got \d+'}
cause: >-
  The loader reads tensors until the file ends, and then counts them. An interrupted download is the usual reason; the
  download script does not fetch a file again once it exists.
steps:
  - Delete the model file, download it again, and compare its SHA-1 with the table in `models/README.md`.
sources:
  - https://github.com/ggml-org/whisper.cpp/blob/master/src/whisper.cpp
  - https://github.com/ggml-org/whisper.cpp/blob/master/models/README.md
examples:
  - |
    whisper_model_load: ERROR not all tensors loaded from model file - expected 1259, got 896
    whisper_init_with_params_no_state: failed to load model
    error: failed to initialize whisper context
