id: transformers-tokenizer-class-unknown
title: Transformers cannot tell which tokenizer class this model uses
runtime: transformers
certainty: symptom
match:
  - message: [Unrecognized configuration class, to build an AutoTokenizer]
  - message: {regex: 'Tokenizer class \w+ does not exist or is not currently imported'}
cause: >-
  The class is named in `tokenizer_config.json`. That file is missing, or it names a class that
  exists only in the model's own code or in another Transformers release.
steps:
  - do: Copy `tokenizer_config.json` and the other tokenizer files from the original model, where the folder lacks them.
    unless: {message: Tokenizer class}
  - Upgrade `transformers`, or pass `trust_remote_code=True` for a repository whose code you trust.
sources:
  - https://github.com/huggingface/transformers/blob/v4.53.2/src/transformers/models/auto/tokenization_auto.py
  - https://github.com/sgl-project/sglang/issues/3569
examples:
  - |
    ValueError: Tokenizer class NovaTokenizer does not exist or is not currently imported.
counterexamples:
  - |
    ValueError: The checkpoint you are trying to load has model type `nova2` but Transformers does not recognize this architecture.
