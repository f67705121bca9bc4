id: sglang-unsupported-architecture
title: this SGLang has no implementation of the model's architecture
runtime: sglang
certainty: confirmed
match:
  - message: {regex: 'Unsupported architectures: \w+'}
  - message: {regex: '(?i)has no SGLang implementation and the Transformers'}
  - message: are not supported for now
    frames: [sglang/srt]
cause: >-
  The implementation is picked by the `architectures` entry in the model's `config.json`. That name is not registered:
  this release lacks the model, knows it by another name, or failed to import its model file.
steps:
  - do: Mend the import that `Ignore import error when loading` names in the log, where it concerns this model.
    when: {mentions: Ignore import error when loading}
  - Upgrade to a release that lists the model.
  - do: Try `--model-impl transformers`, which runs the model's Transformers implementation.
    unless:
      - message: {regex: '(?i)Transformers implementation'}
      - versions: {sglang: <0.4.7}
sources:
  - https://github.com/sgl-project/sglang/blob/v0.4.9/python/sglang/srt/models/registry.py
  - https://github.com/sgl-project/sglang/blob/v1.0.1/python/sglang/srt/model_loader/utils.py
  - https://github.com/sgl-project/sglang/issues/1331
  - https://github.com/sgl-project/sglang/issues/5441
examples:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/sglang/srt/models/registry.py", line 221, in _raise_for_unsupported
    ValueError: Model architectures ['NovaForCausalLM'] are not supported for now. Supported architectures: ['LlamaForCausalLM']
  - |
    ValueError: NovaForCausalLM has no SGlang implementation and the Transformers implementation is not compatible with SGLang.
counterexamples:
  - |
    ValueError: Model architectures ['Qwen2ForCausalLM'] failed to be inspected. Please check the logs for more details.
variants:
  - when:
      - message: {regex: '(Unsupported architectures: |Model architectures \['')ChatGLMForConditionalGeneration'}
    title: SGLang knows ChatGLM by another architecture name
    cause: >-
      Saving a fine-tuned ChatGLM changes `architectures` from `ChatGLMModel` to `ChatGLMForConditionalGeneration`.
      The model is the same, but this SGLang does not register the second name.
    steps:
      - >-
        For ChatGLM2 or later, set `"architectures": ["ChatGLMModel"]` in the model's `config.json`.
    sources:
      - https://github.com/vllm-project/vllm/pull/1932
      - https://github.com/sgl-project/sglang/issues/1331
    examples:
      - |
        ValueError: Unsupported architectures: ChatGLMForConditionalGeneration. Supported list: ['ChatGLMModel', 'LlamaForCausalLM']
