id: llamacpp-noncausal-exceeds-ubatch
title: the input to a non-causal model is longer than the micro-batch
runtime: llama.cpp
certainty: confirmed
match:
  - message: non-causal attention requires n_ubatch
  - message: {regex: 'cparams\.causal_attn \|\| cparams\.n_ubatch >= n_tokens'}
cause: >-
  Non-causal attention, as used by embedding models, needs all tokens of a batch in one micro-batch, and the input, or
  several inputs batched together, was longer than `n_ubatch` (512 by default). Recent builds of `llama-server` align
  the two sizes by themselves in embedding mode.
steps:
  - Set `-ub` equal to `-b`, both at least the longest input in tokens, or split the text.
sources:
  - https://github.com/ggml-org/llama.cpp/pull/17912
  - https://github.com/ggml-org/llama.cpp/issues/12836
  - https://github.com/nomic-ai/gpt4all/pull/2383
  - https://github.com/ggml-org/llama.cpp/issues/18757
examples:
  - |
    /home/user/llama.cpp/src/llama-context.cpp:1014: GGML_ASSERT((cparams.causal_attn || cparams.n_ubatch >= n_tokens_all) && "non-causal attention requires n_ubatch >= n_tokens") failed
counterexamples:
  - |
    /home/user/llama.cpp/src/llama-context.cpp:1012: GGML_ASSERT(n_tokens_all <= cparams.n_batch) failed
