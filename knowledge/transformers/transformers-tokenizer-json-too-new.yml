id: transformers-tokenizer-json-too-new
title: '`tokenizer.json` was written by another version of the tokenizers library'
runtime: transformers
certainty: suspected
match:
  - message: {regex: 'data did not match any variant of untagged enum \w*Wrapper'}
cause: >-
  The file format changes between releases of `tokenizers`, and an older release cannot read what a
  newer one saved.
steps:
  - do: Upgrade the server, which brings a newer `transformers` and `tokenizers` that it works with.
    when: {facts: {runtime: [vllm, sglang]}}
  - Upgrade `transformers` and `tokenizers` together.
workaround_confirmed: true
sources:
  - https://github.com/huggingface/tgi-gaudi/pull/153
  - https://github.com/huggingface/sentence-transformers/issues/1105
examples:
  - |
    Exception: data did not match any variant of untagged enum ModelWrapper at line 757443 column 3
counterexamples:
  - |
    json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)
