id: ggml-cuda-flash-attention-cache-type
title: this build has no flash attention kernel for the chosen KV cache types
runtime: llama.cpp
certainty: confirmed
match:
  - message: {regex: 'fatal error|GGML_ASSERT|Unsupported KV type'}
    context: Unsupported KV type combination
redundant_if:
  # The test program chooses its own cache types.
  - mentions: test-backend-ops
cause: >-
  To keep compile times down, CUDA and HIP builds include flash attention for only a few pairs of K
  and V cache types.
steps:
  - Rebuild with `-DGGML_CUDA_FA_ALL_QUANTS=ON`, which adds more pairs of cache types.
  - Drop `-ctk` and `-ctv`, so that both caches are f16, or set them to a pair that the message lists.
sources:
  - https://github.com/ggml-org/llama.cpp/blob/8733e0cf6eefc7c7752297cc22d0836706f4222c/ggml/src/ggml-cuda/fattn-common.cuh
  - https://github.com/ggml-org/llama.cpp/issues/8864
examples:
  - |
    Unsupported KV type combination for head_size 128.
    Compile with GGML_CUDA_FA_ALL_QUANTS for all combinations of q4_0, q4_1, q5_0, q5_1, q8_0, and f16.
    /home/user/llama.cpp/ggml/src/ggml-cuda/fattn-common.cuh:602: fatal error
counterexamples:
  - |
    /home/user/llama.cpp/ggml/src/ggml-cuda/fattn.cu:66: fatal error
