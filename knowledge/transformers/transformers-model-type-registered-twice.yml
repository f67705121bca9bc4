id: transformers-model-type-registered-twice
title: a package registers a model type that Transformers now has built in
runtime: transformers
certainty: confirmed
match:
  - message: is already used by a Transformers
redundant_if:
  - mentions: {regex: 'register\(.*exist_ok=True'}
cause: >-
  The package brings its own config class for a model that Transformers lacked when it was written.
  The installed Transformers is newer and has that name already.
steps:
  - do: >-
      Set `PYTHONNOUSERSITE=1`: a `transformers` under `~/.local` may be hiding the environment's own.
    when: {context: {regex: \.local/lib/python\S*/transformers/}}
  - Upgrade the package that calls `register`, or go back to the `transformers` version that it was released with.
sources:
  - https://github.com/huggingface/transformers/blob/v5.27.1/src/transformers/models/auto/configuration_auto.py
  - https://github.com/sgl-project/sglang/issues/4159
  - https://github.com/sgl-project/sglang/issues/4629
examples:
  - |
    ValueError: 'aimv2' is already used by a Transformers config, pick another name.
counterexamples:
  - |
    ValueError: The checkpoint you are trying to load has model type `nova2` but Transformers does not recognize this architecture.
