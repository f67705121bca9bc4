id: transformers-import-name-mismatch
title: the code imports a name that the installed Transformers does not have
runtime: transformers
certainty: suspected
match:
  - message: {regex: 'cannot import name ''(?P<name>\w+)'' from ''transformers[\w.]*'''}
  - message: {regex: 'No module named ''transformers\.[\w.]+'''}
unless:
  - message: {regex: 'name ''(pipeline|AutoModel|AutoTokenizer|AutoConfig|PreTrainedModel|AutoProcessor)'''}
cause: >-
  Transformers adds, moves and removes names between releases. The importing package, or a model's
  own remote code, was written for an older or a newer release than the installed one.
steps:
  - do: >-
      Install the `transformers` version that the model's own code was written for: `transformers_version` in its
      `config.json`.
    when: {context: transformers_modules}
  - do: Install the `transformers` version that the importing package pins. `pip check` shows conflicts.
    unless: {context: transformers_modules}
sources:
  - https://github.com/sgl-project/sglang/issues/3626
  - https://github.com/vllm-project/vllm/issues/15844
examples:
  - |
    ImportError: cannot import name 'is_flash_attn_available' from 'transformers.utils' (/opt/venv/lib/python3.12/site-packages/transformers/utils/__init__.py)
counterexamples:
  - |
    ModuleNotFoundError: No module named 'transformers'
  - |
    ModuleNotFoundError: No module named 'transformers_modules.acme'
variants:
  - when:
      - message: "cannot import name '_flash_supports_window_size'"
    title: the code imports a private Transformers name that depends on `flash-attn`
    cause: >-
      `_flash_supports_window_size` is private to Transformers. Whether it exists depends on the release and, in some
      releases, on whether FlashAttention 2 is available.
    steps:
      - >-
        Install `flash-attn` in the same environment: Transformers 4.50, for one, defines this name only when that
        package is usable.
      - >-
        Where `transformers.utils.is_flash_attn_2_available()` is true already, install the Transformers version that
        the importing code was written for.
    sources:
      - https://github.com/huggingface/transformers/blob/v4.50.0/src/transformers/modeling_flash_attention_utils.py
      - https://github.com/vllm-project/vllm/issues/15844
    examples:
      - |
        ImportError: cannot import name '_flash_supports_window_size' from 'transformers.modeling_flash_attention_utils'
