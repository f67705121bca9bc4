id: whispercpp-too-many-decoders
title: the beam size or `best_of` is above whisper.cpp's fixed limit
runtime: whisper.cpp
certainty: confirmed
match:
  - context: {regex: 'too many decoders requested \(\d+\), max = (?P<max>\d+)'}
cause: Each beam or candidate takes one decoder, and their number is fixed at compile time.
steps:
  - Lower both the beam size and `best_of` to {max} or less.
sources:
  - https://github.com/ggml-org/whisper.cpp/blob/master/src/whisper.cpp
examples:
  - |
    whisper_full_with_state: too many decoders requested (10), max = 8
    RuntimeError: transcription failed
