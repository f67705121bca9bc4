id: llamacpp-encoder-input-exceeds-ubatch
title: an embedding or encoder model's input does not fit in one micro-batch
runtime: llama.cpp
certainty: confirmed
match:
  - message: 'encoder requires n_ubatch >= n_tokens'
  - message: too large to process. increase the physical batch size
cause: >-
  An encoder or a pooled embedding processes a whole input at once, so it must fit in `n_ubatch`,
  512 tokens by default.
steps:
  - Raise both `-ub` and `-b` to at least the longest input in tokens, or split the text into shorter pieces.
sources:
  - https://github.com/ggml-org/llama.cpp/blob/8733e0cf6eefc7c7752297cc22d0836706f4222c/src/llama-context.cpp
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/tools/server/server-context.cpp
examples:
  - |
    /home/user/llama.cpp/src/llama-context.cpp:740: GGML_ASSERT(cparams.n_ubatch >= n_tokens && "encoder requires n_ubatch >= n_tokens") failed
counterexamples:
  - |
    /home/user/llama.cpp/src/llama-context.cpp:1014: GGML_ASSERT((cparams.causal_attn || cparams.n_ubatch >= n_tokens_all) && "non-causal attention requires n_ubatch >= n_tokens") failed
  - |
    /home/user/llama.cpp/src/llama-context.cpp:1012: GGML_ASSERT(n_tokens_all <= cparams.n_batch) failed
