id: transformers-remote-code-required
title: the model needs its own Python code, which was not allowed to run
runtime: transformers
certainty: confirmed
match:
  - message: contains custom code which must be executed
  - message: {regex: 'requires you to execute the \w+ file in that repo'}
cause: >-
  The model's repository defines classes that Transformers does not have, and they run only with
  explicit consent.
steps:
  - do: >-
      Read that code and, if you trust it, pass `--trust-remote-code` (`trust_remote_code=True` in Python) with a pinned
      revision. It runs with your permissions.
    look_further: true
sources:
  - https://github.com/huggingface/transformers/blob/v5.27.1/src/transformers/dynamic_module_utils.py
examples:
  - |
    ValueError: The repository acme/nova contains custom code which must be executed to correctly load the model.
counterexamples:
  - |
    ValueError: The checkpoint you are trying to load has model type `nova2` but Transformers does not recognize this architecture.
