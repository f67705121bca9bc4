id: mlx-swift-tokenizer-class
title: swift-transformers has no tokenizer for the class that this model names
runtime: mlx
certainty: confirmed
match:
  - message: {regex: 'unsupportedTokenizer\(|The tokenizer type ''\w+'' is not supported|BPETokenizer requires merges'}
cause: >-
  The implementation is chosen from a fixed table by `tokenizer_class` in `tokenizer_config.json`, not by what
  `tokenizer.json` holds.
steps:
  - do: Update swift-transformers, whose newer versions know more tokenizer classes.
    unless: {message: {regex: 'requires merges'}}
  - >-
    Set `tokenizer_class` in `tokenizer_config.json` by `model.type` in `tokenizer.json`: `PreTrainedTokenizer` for BPE,
    `T5Tokenizer` for Unigram. Then compare the tokens with Python's.
  - do: Update a swift-transformers older than 0.1.13, which cannot read merges written by Tokenizers 0.20 or later.
    when: {message: requires merges}
workaround_confirmed: false
sources:
  - https://github.com/huggingface/swift-transformers/blob/main/Sources/Tokenizers/Tokenizer.swift
  - https://github.com/ml-explore/mlx-swift-lm/issues/497
  - https://github.com/SharpAI/SwiftLM/issues/155
  - https://github.com/huggingface/swift-transformers/pull/131
examples:
  - |
    App/Loader.swift:12: Fatal error: 'try!' expression unexpectedly raised an error: Tokenizers.TokenizerError.unsupportedTokenizer("ExampleTokenizer")
counterexamples:
  - |
    ValueError: unsupported tokenizer: example
