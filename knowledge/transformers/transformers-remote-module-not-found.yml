id: transformers-remote-module-not-found
title: the model's own Python code could not be imported from the module cache
runtime: transformers
certainty: symptom
match:
  - message: "No module named 'transformers_modules"
cause: >-
  Transformers copies a model's code to a package named after the model, under
  `~/.cache/huggingface/modules`. A worker process that has not added that folder to its path cannot
  import it, and in older releases a dot in the model's name breaks the package name.
steps:
  - Add `~/.cache/huggingface/modules` to `PYTHONPATH` on every node, or upgrade the server.
  - For a model with a dot in its name, load it from a local folder without one, or upgrade `transformers`.
sources:
  - https://github.com/huggingface/transformers/blob/v5.27.1/src/transformers/dynamic_module_utils.py
  - https://github.com/vllm-project/vllm/pull/871
  - https://github.com/vllm-project/vllm/issues/20654
examples:
  - |
    ModuleNotFoundError: No module named 'transformers_modules.acme.Nova-3'
  - |
    ModuleNotFoundError: No module named 'transformers_modules'
counterexamples:
  - |
    ModuleNotFoundError: No module named 'transformers'
variants:
  - when:
      - message: {regex: 'No module named ''transformers_modules\.[\w.-]*-[vV]?\d\d?'''}
    title: the model's code could not be imported, probably because its name has a dot
    steps:
      - >-
        Download the model to a folder with no dot in its name (`hf download OWNER/MODEL --local-dir my_model`) and pass
        that path, or upgrade `transformers`.
      - do: For a model that the server supports natively, drop `--trust-remote-code`.
        when: {facts: {runtime: [vllm, sglang]}}
    sources:
      - https://github.com/vllm-project/vllm/issues/8745
    examples:
      - |
        ModuleNotFoundError: No module named 'transformers_modules.acme.Nova-v2'
