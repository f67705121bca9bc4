id: transformers-unknown-model-type
title: the installed Transformers does not know the checkpoint's model type
runtime: transformers
certainty: confirmed
match:
  - message: but Transformers does not recognize this architecture
  - type: KeyError
    frames: [{regex: '__getitem__ .*configuration_auto\.py'}]
cause: >-
  `model_type` in the model's `config.json` is not among those that this Transformers release implements, most often
  because the model is newer. A model that no release has needs its own code or another runtime.
steps:
  - do: Upgrade the server, which brings a `transformers` that it works with, to a release that lists this model.
    when: {facts: {runtime: [vllm, sglang]}}
  - >-
    Upgrade `transformers` to at least the `transformers_version` in the model's `config.json`, or to what its model
    card asks for.
sources:
  - https://github.com/huggingface/transformers/blob/v5.27.1/src/transformers/models/auto/configuration_auto.py
  - https://github.com/vllm-project/vllm/issues/14696
examples:
  - |
    ValueError: The checkpoint you are trying to load has model type `nova2` but Transformers does not recognize this architecture.
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/transformers/models/auto/configuration_auto.py", line 78, in from_pretrained
      File "/opt/venv/lib/python3.12/site-packages/transformers/models/auto/configuration_auto.py", line 408, in __getitem__
    KeyError: 'nova2'
counterexamples:
  - |
    ValueError: Unrecognized model in /models/nova. Should have a `model_type` key in its config.json.
