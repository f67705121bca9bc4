id: transformers-model-path-not-found
title: the model name is neither an existing folder nor a Hub repository
runtime: transformers
certainty: confirmed
match:
  - message: {regex: 'Repo id must (be in the f(or|ro)m|use alphanumeric)'}
  - message: is not a local folder and is not a valid model identifier
  - message: Incorrect path_or_model_id
  - message: Repository Not Found for url
cause: >-
  A name that is not an existing folder is taken as a Hub repository id. So a mistyped or unmounted
  path gives an error about repository ids, and so does a private repository without a token.
steps:
  - do: >-
      Mount the model's folder into the container, and pass its path there: a path that does not exist is taken for a
      Hub name.
    when: {facts: {host: container}, message: {regex: Repo id must|Incorrect path}}
  - do: >-
      Check that this exact folder exists where the program runs, and is mounted in any container: a path that does not
      exist is taken for a Hub name.
    when: {message: {regex: '(^|[\s''])/\w'}}
    unless: {facts: {host: container}}
  - do: >-
      Pass the absolute path of the folder that holds `config.json`: a path that does not exist is taken for a Hub name.
    unless:
      - message: Repository Not Found
      - message: {regex: '(^|[\s''])/\w'}
  - do: For a Hub model, check the `owner/name` spelling, and set `HF_TOKEN` for a private one.
    unless: {message: {regex: '(^|[\s''])/\w'}}
sources:
  - https://github.com/huggingface/huggingface_hub/blob/v2.8.0/src/huggingface_hub/utils/_validators.py
  - https://github.com/huggingface/transformers/blob/v5.27.1/src/transformers/utils/hub.py
  - https://github.com/vllm-project/vllm/issues/17877
examples:
  - |
    huggingface_hub.errors.HFValidationError: Repo id must be in the form 'repo_name' or 'namespace/repo_name': '/models/nova/v2'.
  - |
    OSError: acme/nvoa is not a local folder and is not a valid model identifier listed on 'https://huggingface.co/models'
counterexamples:
  - |
    OSError: You are trying to access a gated repo.
  - |
    OSError: We couldn't connect to 'https://huggingface.co' to load the files, and couldn't find them in the cached files.
