id: transformers-hub-gated-repo
title: the model is gated, and the request had no token with access
runtime: transformers
certainty: confirmed
match:
  - message: You are trying to access a gated repo
  - message: Cannot access gated repo
  - type: GatedRepoError
    message: Client Error
cause: >-
  The Hub serves a gated model only to accounts that its owner has accepted. A fine-grained token needs permission to
  read gated repositories.
steps:
  - >-
    Request access on the model's page, and set `HF_TOKEN` to a token of that account where the model is loaded, inside
    any container.
sources:
  - https://github.com/huggingface/transformers/blob/v5.27.1/src/transformers/utils/hub.py
examples:
  - |
    OSError: You are trying to access a gated repo.
counterexamples:
  - |
    OSError: We couldn't connect to 'https://huggingface.co' to load the files, and couldn't find them in the cached files.
