id: whispercpp-crash-in-transcription
title: the crash is in the API itself, often from a null or shared context
runtime: whisper.cpp
certainty: symptom
match:
  - type: [SIGSEGV, EXC_BAD_ACCESS]
    culprit: {regex: '(^|:)whisper_(full(_with_state|_parallel|_n_segments|_get_segment\w+)?|is_multilingual|n_vocab|lang_auto_detect\w*|print_timings|reset_timings|free(_state)?)\b'}
cause: >-
  Most of these functions use the context without checking it. A model that fails to load gives a null context, one
  context serves one call at a time, and a binding built for another version lays out `whisper_full_params` differently.
steps:
  - >-
    Check that loading the model returned a context, and neither free it nor use it from a second thread during
    transcription.
  - do: Use the binding with exactly the whisper.cpp version that it was written for.
    when: {facts: {language: [python, java, csharp, dart, go, rust]}}
workaround_confirmed: false
sources:
  - https://github.com/ggml-org/whisper.cpp/blob/master/include/whisper.h
  - https://github.com/ggml-org/whisper.cpp/blob/master/src/whisper.cpp
examples:
  - |
    Thread 1 "app" received signal SIGSEGV, Segmentation fault.
    #0  0x00007ffff7f31a40 in whisper_full () from /usr/local/lib/libwhisper.so.1
    #1  0x0000555555556a10 in main () at app.c:31
counterexamples:
  - |
    Thread 1 "app" received signal SIGSEGV, Segmentation fault.
    #0  0x00007ffff7d31a40 in ggml_vec_dot_f16 () from /usr/local/lib/libggml-cpu.so
    #1  0x00007ffff7f31a40 in whisper_full () from /usr/local/lib/libwhisper.so.1
