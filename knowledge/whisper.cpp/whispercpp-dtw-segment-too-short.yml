id: whispercpp-dtw-segment-too-short
title: DTW timestamps abort on a segment shorter than their median filter
runtime: whisper.cpp
certainty: confirmed
match:
  - message: {regex: 'filter_width < a->ne\[2\]'}
cause: The filter is 7 audio tokens wide, each of 20 ms. A last window of audio below about 160 ms fails the assertion.
steps:
  - Turn DTW timestamps off (`dtw_token_timestamps` in the context's parameters, or the `dtw` option).
  - Pad the end of the audio with a second of silence.
workaround_confirmed: false
sources:
  - https://github.com/ggml-org/whisper.cpp/blob/master/src/whisper.cpp
examples:
  - |
    WHISPER_ASSERT: /src/whisper.cpp/src/whisper.cpp:8975: filter_width < a->ne[2]
    Aborted (core dumped)
