id: vllm-draft-vocabulary-mismatch
title: the draft model and the target model have different vocabulary sizes
runtime: vllm
certainty: confirmed
match:
  - message: Target and draft model should have the same vocabulary size
  - type: AssertionError
    frames: [{regex: '_vocab_size .*spec_decode'}]
cause: >-
  Speculative decoding compares the two models' probabilities token by token, so `vocab_size` must
  be equal. It can differ through padding even within one model family.
steps:
  - >-
    Choose a draft model whose `config.json` has the same `vocab_size` as the target's, or use n-gram speculation, which
    needs no draft model.
sources:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/config/speculative.py
  - https://github.com/vllm-project/vllm/issues/12323
examples:
  - |
    ValueError: Target and draft model should have the same vocabulary size. Target model vocab_size=152064. Draft model vocab_size=151936.
counterexamples:
  - |
    Exception: Vocab size mismatch (model has 32016, but tokenizer.model has 32000).
