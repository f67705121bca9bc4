id: gguf-convert-tokenizer-exceeds-vocab
title: the tokenizer has more tokens than the model's config says
runtime: llama.cpp
certainty: confirmed
match:
  - type: AssertionError
    frames: [{regex: 'get_vocab_base|_set_vocab_\w+'}]
    context: {regex: 'assert max\((tokenizer\.)?(get_)?vocab(\(\))?\.values\(\)\) < vocab_size'}
cause: >-
  A token's id is at or above `vocab_size` in `config.json`. Fine-tuning tools cause this when they
  add a padding or special token without resizing the embedding.
steps:
  - Copy the base model's tokenizer files over the fine-tune's, unless you need the added token.
  - To keep the added token, call `resize_token_embeddings(len(tokenizer))` on the model and save it again.
sources:
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/conversion/base.py
  - https://github.com/ggml-org/llama.cpp/issues/14715
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/llama.cpp/convert_hf_to_gguf.py", line 101, in get_vocab_base
        assert max(tokenizer.vocab.values()) < vocab_size
    AssertionError
counterexamples:
  - |
    NotImplementedError: BPE pre-tokenizer was not recognized - update get_vocab_base_pre()
