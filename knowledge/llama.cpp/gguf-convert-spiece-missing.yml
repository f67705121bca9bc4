id: gguf-convert-spiece-missing
title: the T5 converter needs a SentencePiece model, and the folder has none
runtime: llama.cpp
certainty: confirmed
match:
  - message: {regex: 'File not found: .*spiece\.model'}
cause: >-
  For T5 models the script reads only `tokenizer.model` or `spiece.model`. It does not fall back to `tokenizer.json` as
  it does for other architectures. A model with only another kind of tokenizer, such as `vocab.json` with `merges.txt`,
  cannot be converted until support is added.
steps:
  - >-
    Copy `spiece.model` into the folder, from the model's repository or from that of the base that it was fine-tuned
    from.
sources:
  - https://github.com/ggml-org/llama.cpp/blob/137e2fea7755179aae2f044743838cc768571ebf/conversion/t5.py
  - https://github.com/ggml-org/llama.cpp/issues/12862
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/llama.cpp/convert_hf_to_gguf.py", line 410, in set_vocab
    FileNotFoundError: File not found: /models/nova-t5/spiece.model
counterexamples:
  - |
    FileNotFoundError: File not found: /models/nova/tokenizer.model
