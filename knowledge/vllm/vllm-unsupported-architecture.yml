id: vllm-unsupported-architecture
title: the installed version has no usable implementation of the model's architecture
runtime: vllm
certainty: confirmed
match:
  - message: {regex: 'Model architectures \[.?(?P<arch>\w+)[^\]]*\] are not supported for now'}
  - message: has no vLLM implementation and the Transformers implementation is not compatible
  - message: {regex: 'The Transformers implementation of \S+ is not compatible with vLLM'}
  - type: TypeError
    message: not iterable
    frames: [inspect_model_cls]
unless:
  - frames: [sglang/srt]
cause: >-
  The implementation is picked by the `architectures` entry in the model's `config.json`, and this
  one is missing or not registered. Usually the model is newer than the installed release.
steps:
  - do: >-
      Upgrade SGLang. From 0.4.7, it also falls back to a compatible Transformers implementation of a model that it
      lacks.
    when: {facts: {runtime: sglang}}
  - do: Look for `Ignore import error when loading` earlier in the log, and mend the import that it names.
    when: {facts: {runtime: sglang}}
  - do: >-
      Upgrade vLLM: the model is usually newer than the installed release, even when the website lists it.
    unless: {facts: {runtime: sglang}}
  - do: Try `--model-impl transformers`, which runs the model's Transformers implementation.
    unless:
      - facts: {runtime: sglang}
      - message: Transformers implementation
      - versions: {vllm: <0.7.2}
  - do: For a supported model under another name, pass the supported name as `architectures` in `--hf-overrides`.
    unless: {facts: {runtime: sglang}}
sources:
  - https://github.com/vllm-project/vllm/issues/10065
  - https://github.com/vllm-project/vllm/blob/0725c5f71b6f8ca6250aee1f129506dcdb6e3f86/docs/usage/troubleshooting.md#model-not-supported
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/model_executor/models/registry.py
  - https://github.com/vllm-project/vllm/issues/3546
  - https://github.com/sgl-project/sglang/blob/v0.4.7/python/sglang/srt/model_loader/utils.py
examples:
  - |
    ValueError: Model architectures ['NovaForCausalLM'] are not supported for now. Supported architectures: ['LlamaForCausalLM']
  - |
    ValueError: NovaForCausalLM has no vLLM implementation and the Transformers implementation is not compatible with vLLM.
counterexamples:
  - |
    ValueError: Model architectures ['Qwen2ForCausalLM'] failed to be inspected. Please check the logs for more details.
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/sglang/srt/models/registry.py", line 221, in _raise_for_unsupported
    ValueError: Model architectures ['NovaForCausalLM'] are not supported for now. Supported architectures: ['LlamaForCausalLM']
variants:
  - when:
      # RE2 has no backreferences, so a name that is in the message's own list is spelled out twice.
      - context:
          any:
            - regex: '\[.LlamaForCausalLM.\] are not supported[^\]]*\bLlamaForCausalLM\b'
            - regex: '\[.Qwen2ForCausalLM.\] are not supported[^\]]*\bQwen2ForCausalLM\b'
            - regex: '\[.LlavaForConditionalGeneration.\] are not supported[^\]]*\bLlavaForConditionalGeneration\b'
            - regex: '\[.LlavaNextForConditionalGeneration.\] are not supported[^\]]*\bLlavaNextForConditionalGeneration\b'
            - regex: '\[.Qwen2VLForConditionalGeneration.\] are not supported[^\]]*\bQwen2VLForConditionalGeneration\b'
            - regex: '\[.MllamaForConditionalGeneration.\] are not supported[^\]]*\bMllamaForConditionalGeneration\b'
            - regex: '\[.Phi3VForCausalLM.\] are not supported[^\]]*\bPhi3VForCausalLM\b'
            - regex: '\[.InternVLChatModel.\] are not supported[^\]]*\bInternVLChatModel\b'
            - regex: '\[.MiniCPMV.\] are not supported[^\]]*\bMiniCPMV\b'
    title: vLLM knows this architecture, but could not import its model file
    cause: >-
      Some releases report a model class that failed to import as unsupported.
    steps:
      - >-
        Remove or reinstall the dependency that an earlier traceback in the log names, such as a `flash-attn` built for
        another PyTorch.
      - Install vLLM in a fresh environment.
    sources:
      - https://github.com/vllm-project/vllm/issues/9377
      - https://github.com/vllm-project/vllm/issues/10065
    examples:
      - |
        ValueError: Model architectures ['Phi3VForCausalLM'] are not supported for now. Supported architectures: ['LlamaForCausalLM', 'Phi3VForCausalLM']
