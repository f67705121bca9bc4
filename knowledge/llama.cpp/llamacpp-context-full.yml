id: llamacpp-context-full
title: the tokens do not fit in the context
runtime: llama.cpp
certainty: symptom
match:
  - message: {regex: 'failed to find (a )?(KV cache|memory) slot for'}
  - message: exceeds the available context size
  - message: {regex: 'prompt is too long \(\d+ tokens, max'}
  - message: {regex: 'Requested tokens \(\d+\) exceed context window'}
  - message: Context size has been exceeded
  - message: {regex: 'llama_decode returned 1\b|failed to decode, ret = 1\b'}
  - message: failed to find free space in the KV cache
cause: >-
  The KV cache holds `n_ctx` tokens for all sequences together, and had no room for this prompt or
  batch. Parallel slots share that room.
steps:
  - do: >-
      Raise `-c`, or lower `--parallel`: the slots share the context's tokens.
    when:
      - settings: {--parallel: '>1'}
      - settings: {-np: '>1'}
  - do: Raise the context size (`-c`, `n_ctx`), or shorten the input.
    unless: {message: try increasing}
  - do: In code of your own, clear finished sequences from the cache.
    when: {facts: {language: cpp}}
  - do: For tokens that should fit, post the command and the log from start-up.
    look_further: true
reproduced_on: {llama.cpp: b9222}
sources:
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-context.cpp
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/tools/server/server-context.cpp
  - https://github.com/ggml-org/llama.cpp/issues/2353
examples:
  - |
    0.00.060.870 E main: prompt is too long (604 tokens, max 252)
  - |
    ValueError: Requested tokens (2210) exceed context window of 512
counterexamples:
  - |
    /home/user/llama.cpp/src/llama-context.cpp:1012: GGML_ASSERT(n_tokens_all <= cparams.n_batch) failed
variants:
  - when:
      - message: {regex: 'failed to find (free space|(a )?(KV cache|memory) slot)'}
        mentions: {regex: 'creating +SWA KV cache|\bis_swa_any += 1'}
    title: a batch found no room in the KV cache, possibly its sliding-window part
    cause: >-
      This model's sliding-window layers have a cache of their own, with room for only one window per slot and one
      micro-batch. A batch has to fit in both caches. A `retrying with smaller batch size` line alone is a warning: the
      server tries again.
    steps:
      - >-
        Try `--swa-full`, which gives the sliding-window cache the whole context's size, at a cost in memory. Raising
        `-c` does not enlarge it.
      - For slots that together come near `-c` tokens, raise that or lower `--parallel`.
    sources:
      - https://github.com/ggml-org/llama.cpp/issues/14097
      - https://github.com/ggml-org/llama.cpp/pull/13833
      - https://github.com/ggml-org/llama.cpp/pull/13194
    examples:
      - |
        llama_kv_cache_iswa: creating     SWA KV cache, size = 4608 cells
        decode: failed to find a memory slot for batch of size 512
        srv  update_slots: failed to find free space in the KV cache, retrying with smaller batch size, i = 0, n_batch = 256, ret = 1
