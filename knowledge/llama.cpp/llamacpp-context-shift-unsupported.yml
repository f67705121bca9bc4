id: llamacpp-context-shift-unsupported
title: the context filled up, and this model cannot shift it
runtime: llama.cpp
certainty: confirmed
match:
  - message: does not support K-shift
cause: >-
  When a sequence reaches the end of its context, llama.cpp drops old tokens and shifts the rest,
  which some architectures do not allow. `--parallel` divides the context among the slots, so the
  end can come sooner than expected.
steps:
  - do: Raise `-c` or lower `--parallel`, so that prompt and output fit in one slot.
    unless: {facts: {runtime: ollama}}
  - do: Raise `num_ctx`, so that prompt and output fit.
    when: {facts: {runtime: ollama}}
  - do: Add `--no-context-shift`, where the build has it, to stop generation at the limit without an abort.
    unless: {facts: {runtime: ollama}}
sources:
  - https://github.com/ikawrakow/ik_llama.cpp/issues/576
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-kv-cache.cpp
examples:
  - |
    /home/user/llama.cpp/src/llama.cpp:18102: Deepseek2 does not support K-shift
    Aborted (core dumped)
counterexamples:
  - |
    /home/user/llama.cpp/src/llama-context.cpp:1012: GGML_ASSERT(n_tokens_all <= cparams.n_batch) failed
