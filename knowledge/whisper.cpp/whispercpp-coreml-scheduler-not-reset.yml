id: whispercpp-coreml-scheduler-not-reset
title: with a Core ML encoder, the scheduler is not reset between audio segments
runtime: whisper.cpp
certainty: confirmed
match:
  - message: "!sched->is_alloc"
    facts: {runtime: whisper.cpp}
    mentions: {regex: '(?i)core ?ml'}
unless:
  - mentions: COREML = 0
  # No release has the assertion without the reset, so there it has another cause.
  - versions: {whisper.cpp: ">=1.8.0"}
cause: >-
  The Core ML path allocated the convolution graph but never computed it, so nothing reset its scheduler. Development
  builds of July 2025 assert on that.
steps:
  - Build with `-DWHISPER_COREML=OFF`, which avoids that path.
fixed_in: {whisper.cpp: 1.8.0}
sources:
  - https://github.com/ggml-org/whisper.cpp/pull/3350
examples:
  - |
    whisper_init_state: Core ML model loaded
    /src/whisper.cpp/ggml/src/ggml-backend.cpp:1552: GGML_ASSERT(!sched->is_alloc) failed
counterexamples:
  - |
    /src/llama.cpp/ggml/src/ggml-backend.cpp:1552: GGML_ASSERT(!sched->is_alloc) failed
  - |
    whisper_init_state: compute buffer (conv)   =   16.26 MB
    system_info: n_threads = 4 / 8 | WHISPER : COREML = 0 | OPENVINO = 0 |
    /src/whisper.cpp/ggml/src/ggml-backend.cpp:1552: GGML_ASSERT(!sched->is_alloc) failed
