id: whispercpp-vad-model-missing
title: voice activity detection needs a model of its own, which did not load
runtime: whisper.cpp
certainty: confirmed
match:
  - context: {regex: 'whisper_vad\w*: (failed to open VAD model|failed to initialize VAD context|invalid model data)'}
cause: VAD uses a separate Silero model in ggml format, and has no default path for it.
steps:
  - do: Download it with `./models/download-vad-model.sh silero-v6.2.0`, and pass its path as the VAD model.
    unless: {versions: {whisper.cpp: "<1.8.3"}}
  - do: Download it with `./models/download-vad-model.sh silero-v5.1.2`, and pass its path as the VAD model.
    when: {versions: {whisper.cpp: "<1.8.3"}}
sources:
  - https://github.com/ggml-org/whisper.cpp/blob/master/README.md
  - https://github.com/ggml-org/whisper.cpp/blob/master/src/whisper.cpp
  - https://github.com/ggml-org/whisper.cpp/blob/master/models/download-vad-model.sh
examples:
  - |
    whisper_vad_init_from_file_with_params: failed to open VAD model ''
    whisper_vad: failed to initialize VAD context
    whisper-cli: failed to process audio
