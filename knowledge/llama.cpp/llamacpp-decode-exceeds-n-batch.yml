id: llamacpp-decode-exceeds-n-batch
title: more tokens were passed to `llama_decode` than the batch size allows
runtime: llama.cpp
certainty: confirmed
match:
  - message: {regex: 'n_tokens(_all)? <= (cparams\.)?n_batch'}
cause: >-
  The calling program gave `llama_decode` more tokens at once than the context's `n_batch` (2048 by
  default), typically a whole long prompt.
steps:
  - >-
    Feed the prompt to `llama_decode` in pieces of at most `n_batch` tokens, or raise the batch size to the prompt's
    length.
sources:
  - https://github.com/gianlucamazza/xllama/pull/193
  - https://github.com/Michael-A-Kuykendall/shimmy/pull/158
  - https://github.com/Michael-A-Kuykendall/shimmy/issues/140
examples:
  - |
    /home/user/llama.cpp/src/llama-context.cpp:1012: GGML_ASSERT(n_tokens_all <= cparams.n_batch) failed
counterexamples:
  - |
    /home/user/llama.cpp/src/llama-context.cpp:1014: GGML_ASSERT((cparams.causal_attn || cparams.n_ubatch >= n_tokens_all) && "non-causal attention requires n_ubatch >= n_tokens") failed
  - |
    /home/user/llama.cpp/ggml/src/ggml-cuda/cpy.cu:285: GGML_ASSERT(ggml_nbytes(src0) <= INT_MAX) failed
