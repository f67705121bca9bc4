id: llamacpp-grammar-empty-stack
title: a token was accepted that the active grammar does not allow
runtime: llama.cpp
certainty: symptom
match:
  - message: Unexpected empty grammar stack
  - message: {regex: 'GGML_ASSERT.*!grammar(\.|->)stacks\.empty\(\)'}
  - frames: [__cxa_throw, {regex: 'llama_grammar_accept'}]
  - frames:
      - {regex: 'std::terminate|__terminate|_ZSt9terminate|ggml_uncaught_exception'}
      - {regex: 'llama_grammar_accept'}
cause: >-
  A token was accepted that the active grammar (GBNF, JSON schema or tool-call format) does not allow. A tool-call
  grammar starts only once the output resembles a call, and that text may already break it. Reports also trace it to
  special or unused tokens and regressions. In `llama-server` it is often llama.cpp's own bug.
steps:
  - do: >-
      For requests without tools, drop `--jinja` (`--no-jinja` where it is the default): some chat templates switch on a
      tool-call grammar anyway.
    when: {settings: {--jinja: true}}
    unless: {mentions: {regex: '(?i)\btools?\b|tool.call'}}
  - do: Check whether the model began to call a tool that you did not offer, and try another chat template.
    when: {mentions: {regex: '(?i)\btools?\b|tool.call'}}
  - do: Remove any `llama_sampler_accept` after `llama_sampler_sample`, which accepts the token itself.
    when: {mentions: [{regex: llama_sampler_accept\(}, {regex: llama_sampler_sample\(}]}
sources:
  - https://github.com/ggml-org/llama.cpp/pull/12900
  - https://github.com/ggml-org/llama.cpp/pull/19503
  - https://github.com/ggml-org/llama.cpp/issues/26737
  - https://github.com/ggml-org/llama.cpp/pull/16920
  - https://github.com/ggml-org/llama.cpp/issues/11591
  - https://github.com/ggml-org/llama.cpp/pull/11593
  - https://github.com/ggml-org/llama.cpp/issues/23677
  - https://github.com/ggml-org/llama.cpp/issues/12597
  - https://github.com/ikawrakow/ik_llama.cpp/issues/1360
examples:
  - |
    terminate called after throwing an instance of 'std::runtime_error'
      what():  Unexpected empty grammar stack after accepting piece: <unused12>
  - |
    /home/user/llama.cpp/src/llama-grammar.cpp:1137: GGML_ASSERT(!grammar.stacks.empty()) failed
  - |
    #0  0x00007f31c2a288ff in abort () from /lib/x86_64-linux-gnu/libc.so.6
    #1  0x00007f31c2ea5a55 in std::terminate() () from /lib/x86_64-linux-gnu/libstdc++.so.6
    #2  0x00007f31c2ebb391 in __cxa_throw () from /lib/x86_64-linux-gnu/libstdc++.so.6
    #3  0x00007f31c34a1ef5 in llama_grammar_accept_token(llama_grammar&, int) () from /app/libllama.so
counterexamples:
  - |
    terminate called after throwing an instance of 'vk::DeviceLostError'
      what():  vk::Queue::submit: ErrorDeviceLost
