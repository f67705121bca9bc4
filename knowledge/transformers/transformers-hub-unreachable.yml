id: transformers-hub-unreachable
title: the Hugging Face Hub could not be reached
runtime: transformers
certainty: confirmed
match:
  - message: {regex: 'We couldn''t connect to ''https?://'}
  - message: Cannot find an appropriate cached snapshot folder
  - message: {regex: 'An error happened while trying to locate the files? on the Hub'}
  - message: {regex: 'HTTPSConnectionPool\(host=''([\w.-]+\.)?(huggingface|hf)\.co'''}
  - message: {regex: 'SSL|Name or service not known|name resolution|Network is unreachable|timed out|Connection re'}
    context: {regex: 'HTTPSConnectionPool\(host=''([\w.-]+\.)?(huggingface|hf)\.co'''}
cause: >-
  The files had to be downloaded or checked, and the connection failed or offline mode forbade it.
  Proxies, firewalls and intercepted TLS are the usual reasons.
steps:
  - Fetch the model elsewhere with `hf download`, and pass its local folder.
  - For a model that is cached already, set `HF_HUB_OFFLINE=1`.
  - do: >-
      Check that the Hub answers from the same environment, and how `HTTPS_PROXY`, `HF_ENDPOINT` and `HF_HUB_OFFLINE`
      are set.
    look_further: true
sources:
  - https://github.com/huggingface/transformers/blob/v5.27.1/src/transformers/utils/hub.py
  - https://github.com/huggingface/huggingface_hub/blob/v2.8.0/src/huggingface_hub/_snapshot_download.py
  - https://github.com/vllm-project/vllm/issues/1824
examples:
  - |
    OSError: We couldn't connect to 'https://huggingface.co' to load the files, and couldn't find them in the cached files.
  - |
    requests.exceptions.ConnectionError: HTTPSConnectionPool(host='huggingface.co', port=443): Max retries exceeded with url: /acme/nova/resolve/main/config.json
counterexamples:
  - |
    OSError: You are trying to access a gated repo.
  - |
    requests.exceptions.ConnectionError: HTTPConnectionPool(host='127.0.0.1', port=30000): Max retries exceeded with url: /generate
