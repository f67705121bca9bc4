id: llamacpp-pooling-sequence-id
title: a pooled embedding batch held a sequence id higher than its token count
runtime: llama.cpp
certainty: confirmed
match:
  - message: seq_id cannot be larger than n_tokens with pooling_type
cause: >-
  Older builds index the pooled output by sequence id and size it by the number of tokens. In the
  server the id is the slot's number, so a short input in a high slot trips the check.
steps:
  - >-
    Update llama.cpp: current builds no longer have this bug.
  - Run the server with `--parallel 1`, or send no input with fewer tokens than there are slots.
sources:
  - https://github.com/ollama/ollama/pull/5491
  - https://github.com/gpustack/llama-box/issues/13
  - https://github.com/ggml-org/llama.cpp/blob/8733e0cf6eefc7c7752297cc22d0836706f4222c/src/llama-graph.cpp
  - https://github.com/ggml-org/llama.cpp/issues/6722
  - https://github.com/ggml-org/llama.cpp/issues/13689
examples:
  - |
    /home/user/llama.cpp/src/llama-graph.cpp:171: GGML_ASSERT(seq_id < n_tokens && "seq_id cannot be larger than n_tokens with pooling_type == MEAN") failed
counterexamples:
  - |
    /home/user/llama.cpp/src/llama-context.cpp:1014: GGML_ASSERT((cparams.causal_attn || cparams.n_ubatch >= n_tokens_all) && "non-causal attention requires n_ubatch >= n_tokens") failed
