id: executorch-tokenizers-package-missing
title: LLM export needs the tokenizers, which this ExecuTorch install did not bring
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'No module named ''pytorch_tokenizers'''}
cause: They are a separate package. Wheels depend on it since 1.0.1, and a source install builds it from a submodule.
steps:
  - do: >-
      Run `pip install -e ./extension/llm/tokenizers/` in the checkout, after `git submodule update --init --recursive`.
    when: {facts: {install: source}}
  - do: Run `pip install pytorch-tokenizers`.
    unless: {facts: {install: source}}
sources:
  - https://github.com/pytorch/executorch/issues/15283
  - https://github.com/pytorch/executorch/issues/11180
  - https://github.com/pytorch/executorch/blob/main/docs/source/using-executorch-faqs.md
examples:
  - |
    ModuleNotFoundError: No module named 'pytorch_tokenizers'
counterexamples:
  - |
    ModuleNotFoundError: No module named 'tokenizers'
