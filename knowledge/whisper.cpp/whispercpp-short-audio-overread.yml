id: whispercpp-short-audio-overread
title: very short audio, or a wrong sample count, makes the spectrogram read past its buffer
runtime: whisper.cpp
certainty: suspected
match:
  - frames: [{regex: '\blog_mel_spectrogram\b'}]
    type: [SIGSEGV, EXC_BAD_ACCESS, heap-buffer-overflow]
unless:
  - frames: [log_mel_spectrogram_worker_thread]
cause: >-
  The start of the audio is padded by reflecting 200 samples; before 1.9.3, without a check that there are as many. In
  any release, a wrong sample count or a freed buffer ends in the same place.
steps:
  - do: Skip buffers of 200 samples or fewer, or upgrade to 1.9.3, which accepts them.
    unless: {versions: {whisper.cpp: ">=1.9.3"}}
  - Pass the number of samples, not of bytes, and keep the buffer alive during the call.
sources:
  - https://github.com/ggml-org/whisper.cpp/pull/3956
  - https://github.com/tazz4843/whisper-rs/pull/106
examples:
  - |
    Thread 1 "app" received signal SIGSEGV, Segmentation fault.
    #0  0x00007ffff7f21a40 in log_mel_spectrogram (wstate=..., samples=0x0, n_samples=0) at src/whisper.cpp:3210
    #1  0x00007ffff7f22b10 in whisper_pcm_to_mel_with_state () at src/whisper.cpp:3880
