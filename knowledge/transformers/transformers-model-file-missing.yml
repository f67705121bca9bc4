id: transformers-model-file-missing
title: a file that the loader needs is missing from the model's folder or repository
runtime: transformers
certainty: symptom
match:
  - message: does not appear to have a file named
  - message: {regex: 'Error no file named .* found in directory'}
  - message: {regex: 'Can''t load (the configuration of|tokenizer for|the model for) '''}
  - message: [Unrecognized model in, '`model_type` key']
  - message: Invalid repository ID or local directory specified
  - message: Cannot find any model weights with
  - message: No supported config format found in
cause: >-
  A Transformers model is a folder with `config.json`, the weights, the tokenizer files and any Python files that the
  config names. The path points at another folder, the download failed or is incomplete, or the model is in another
  format. "Can't load" is also what Transformers says for any unexpected error while fetching a file. GGUF files, bare
  adapters and original checkpoints are not in this format.
steps:
  - do: >-
      Pass the folder that holds `config.json`, the weights and the tokenizer files (in the cache, the one under
      `snapshots/`), and fetch any that it lacks.
    unless: {title: {regex: '(?i)gguf'}}
  - do: >-
      For a Hub name, run `hf download` with it in the same environment: this message can hide a failed download.
    look_further: true
sources:
  - https://github.com/huggingface/transformers/blob/v5.27.1/src/transformers/utils/hub.py
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/transformers_utils/config.py
  - https://github.com/ggml-org/llama.cpp/issues/4493
  - https://github.com/vllm-project/vllm/issues/13283
  - https://github.com/huggingface/transformers/blob/v4.53.2/src/transformers/configuration_utils.py
examples:
  - |
    OSError: /models/nova does not appear to have a file named config.json.
  - |
    ValueError: Unrecognized model in /models/nova. Should have a `model_type` key in its config.json.
counterexamples:
  - |
    ValueError: The checkpoint you are trying to load has model type `nova2` but Transformers does not recognize this architecture.
  - |
    OSError: You are trying to access a gated repo.
variants:
  - when:
      - message: {regex: 'Can''t load (the configuration of|tokenizer for|the model for) ''\w[\w.-]*/[\w.-]+'''}
    title: Transformers could not fetch or read one of the model's files
    steps:
      - >-
        Download the model to a folder first, on the same machine, and pass that path: this message hides the real
        error, such as a full disk or a blocked connection.
    examples:
      - "OSError: Can't load the configuration of 'acme/nova-7b'. If you were trying to load it from 'https://huggingface.co/models', make sure you don't have a local directory with the same name."
  - when:
      - message: {regex: 'a file named (?P<file>\w+\.py)\b'}
    title: the model's config names a Python file that the loader could not get
    steps:
      - >-
        Copy `{file}` and the other `.py` files from the original model's repository to the folder with `config.json`:
        fine-tuned and quantised copies often leave them out.
    sources:
      - https://github.com/vllm-project/vllm/issues/13283
    examples:
      - |
        OSError: /models/nova does not appear to have a file named modeling_nova.py.
