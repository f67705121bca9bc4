id: ggml-nan-in-computation
title: the computation produced NaNs
runtime: llama.cpp
certainty: symptom
match:
  - message: {regex: 'GGML_ASSERT\((fms\.)?S\[j\] > 0\)'}
  - message: 'GGML_ASSERT(iter != probs.end())'
  - message: {regex: 'Oops\(ggml_compute_forward_sum_rows_f32.*found -?nan'}
  - message: {regex: 'Assertion `!isnan\('}
cause: >-
  This check is only where the NaNs were noticed. They are in the file already, put there by the
  quantiser or by damage, or come from an overflow in f16 or a bug in a kernel.
steps:
  - do: >-
      Load the model once with `--validate-quants`. A file with NaNs in its tensors has to be fetched or quantised
      again.
    when: {facts: {runtime: ik_llama.cpp}}
  - do: Try a quantisation without `f16` tensors, which can overflow; some of Unsloth's `_XL` files have them.
    when: {facts: {runtime: ik_llama.cpp}}
  - do: >-
      Load the model once with `--check-tensors`. A file with NaNs in its tensors has to be fetched or quantised again.
    unless: {facts: {runtime: [ik_llama.cpp, ollama, llama-cpp-python, whisper.cpp]}}
  - do: Try an f16 KV cache and another quantisation, one at a time.
    unless: {facts: {runtime: ik_llama.cpp}}
    look_further: true
  - do: >-
      For a file that worked before an update, post the last commit that worked: that is probably a kernel bug.
    look_further: true
sources:
  - https://github.com/ikawrakow/ik_llama.cpp/issues/649
  - https://github.com/ikawrakow/ik_llama.cpp/pull/735
  - https://github.com/ikawrakow/ik_llama.cpp/issues/1282
  - https://github.com/ikawrakow/ik_llama.cpp/issues/538
  - https://github.com/ikawrakow/ik_llama.cpp/blob/00ff1f84b851a6d4c180681a20fa72e561f9419a/docs/parameters.md
  - https://github.com/ggml-org/llama.cpp/pull/6884
  - https://github.com/ikawrakow/ik_llama.cpp/issues/1616
examples:
  - |
    /home/user/llama.cpp/ggml/src/iqk/fa/iqk_fa_templates.h:1146: GGML_ASSERT(fms.S[j] > 0) failed
  - |
    /home/user/llama.cpp/src/llama-sampling.cpp:700: GGML_ASSERT(iter != probs.end()) failed
counterexamples:
  - |
    /home/user/llama.cpp/src/llama-context.cpp:1012: GGML_ASSERT(n_tokens_all <= cparams.n_batch) failed
variants:
  - when:
      - message: 'S[j] > 0'
    title: the CPU's flash attention kernel met invalid values
    cause: >-
      The check is only where the values were noticed. They come from a bug in this kernel or an earlier one, from an
      overflow in f16, or from NaNs in the file. It has several times been a kernel's bug.
    steps:
      - >-
        Run once without flash attention (`--no-flash-attn`; in older builds, drop `-fa`), `-ctk` and `-ctv`. Garbage
        output there points to the file.
      - Check the file with `--validate-quants`, and try a quantisation without `f16` tensors, which can overflow.
      - do: For a file that worked before an update, go back to the last commit that worked, and post its hash.
        look_further: true
    sources:
      - https://github.com/ikawrakow/ik_llama.cpp/issues/538
      - https://github.com/ikawrakow/ik_llama.cpp/issues/34
      - https://github.com/ikawrakow/ik_llama.cpp/issues/1616
    examples:
      - |
        /home/user/ik_llama.cpp/ggml/src/iqk/iqk_mul_mat.cpp:6000: GGML_ASSERT(S[j] > 0) failed
