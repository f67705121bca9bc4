id: gguf-convert-tokenizer-missing
title: the conversion script could not read a tokenizer from the model folder
runtime: llama.cpp
certainty: symptom
match:
  - message: {regex: 'File not found: \S*tokenizer\.model'}
  - message: Cannot find Llama BPE tokenizer
  - message: Llama 3 must be converted with BpeVocab
  - message: {regex: 'Could not find (a tokenizer matching any of|tokenizer\.model in)'}
unless:
  - context: BPE pre-tokenizer was not recognized
  - context: _set_vocab_gpt2()
cause: >-
  The script tries SentencePiece first and, for many architectures, then falls back to
  `tokenizer.json`. In a chain of tracebacks the missing `tokenizer.model` is therefore normal, and
  the last error is the real one.
steps:
  - >-
    Copy all tokenizer files from the original model into the folder, and run `convert_hf_to_gguf.py` from the latest
    llama.cpp, with its `requirements.txt` installed.
  - do: In a chain of tracebacks, act on the last one.
    look_further: true
sources:
  - https://github.com/ggml-org/llama.cpp/blob/8733e0cf6eefc7c7752297cc22d0836706f4222c/convert_hf_to_gguf.py
  - https://github.com/ggml-org/llama.cpp/issues/14690
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/llama.cpp/convert_hf_to_gguf.py", line 264, in _create_vocab_sentencepiece
    FileNotFoundError: File not found: /models/nova/tokenizer.model
counterexamples:
  - |
    NotImplementedError: BPE pre-tokenizer was not recognized - update get_vocab_base_pre()
  - |
    FileNotFoundError: File not found: /models/nova-t5/spiece.model
