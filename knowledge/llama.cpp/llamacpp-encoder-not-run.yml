id: llamacpp-encoder-not-run
title: an encoder-decoder model was decoded without running its encoder
runtime: llama.cpp
certainty: confirmed
match:
  - message: 'call llama_encode() first'
cause: >-
  Models such as T5 need `llama_encode` on the input before `llama_decode`. The calling program or
  binding treats the model as decoder-only.
steps:
  - Run the model with `llama-completion` (in older builds, `llama-cli`), which handles both steps.
  - >-
    In code of your own, call `llama_encode` when `llama_model_has_encoder` is true, and decode from the decoder start
    token.
sources:
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/tools/completion/completion.cpp
  - https://github.com/ggml-org/llama.cpp/issues/12080
examples:
  - |
    /home/user/llama.cpp/src/llama.cpp:13920: GGML_ASSERT(n_outputs_enc > 0 && "call llama_encode() first") failed
counterexamples:
  - |
    /home/user/llama.cpp/src/llama-context.cpp:1012: GGML_ASSERT(n_tokens_all <= cparams.n_batch) failed
