id: vllm-optional-extra-missing
title: an optional dependency of vLLM is not installed
runtime: vllm
certainty: confirmed
match:
  - message: {regex: 'Please install vllm\[\w+\] for'}
cause: >-
  Audio, video and some model loaders need packages that a plain install of vLLM leaves out.
steps:
  - do: >-
      Install the extra in an image of your own, with the same vLLM version: a plain install leaves it out.
    when: {facts: {host: container}}
  - do: Install the extra that the message names, as in `pip install 'vllm[audio]'`, with the same vLLM version.
    unless: {facts: {host: container}}
    look_further: true
sources:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/utils/import_utils.py
  - https://github.com/vllm-project/vllm/issues/20671
examples:
  - |
    ImportError: Please install vllm[audio] for audio support
counterexamples:
  - |
    ImportError: Could not import vllm python package. Please install it with `pip install vllm`.
