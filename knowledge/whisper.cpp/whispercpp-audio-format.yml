id: whispercpp-audio-format
title: this build cannot decode the audio file's format
runtime: whisper.cpp
certainty: confirmed
match:
  - context: {regex: '(?i)WAV file .* must be (16 kHz|16-bit|mono or stereo)|failed to open .* as WAV file'}
  - context: {regex: 'failed to read (WAV|audio) file ''|failed to read audio data'}
    facts: {runtime: whisper.cpp}
cause: >-
  Before 1.7.5 the examples read only 16-bit WAV at 16 kHz. Later ones also decode FLAC, MP3 and Ogg Vorbis; M4A, Opus
  and video need a build with FFmpeg.
steps:
  - Convert the audio with `ffmpeg -i INPUT -ar 16000 -ac 1 -c:a pcm_s16le output.wav`.
  - do: Start the server with `--convert`, which runs uploads through FFmpeg.
    when: {mentions: {regex: 'whisper-server|/inference\b'}}
sources:
  - https://github.com/ggml-org/whisper.cpp/blob/master/README.md
  - https://github.com/ggml-org/whisper.cpp/pull/2759
  - https://github.com/ggml-org/whisper.cpp/blob/master/examples/common-whisper.cpp
examples:
  - |
    read_wav: WAV file 'talk.wav' must be 16 kHz
    error: failed to read WAV file 'talk.wav'
    RuntimeError: transcription failed
  - |
    $ whisper-cli -f talk.m4a
    error: failed to read audio file 'talk.m4a'
    RuntimeError: transcription failed
counterexamples:
  - |
    RuntimeError: failed to read audio file 'talk.m4a'
