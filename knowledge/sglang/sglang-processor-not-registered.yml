id: sglang-processor-not-registered
title: SGLang has no multimodal processor registered for this model
runtime: sglang
certainty: symptom
match:
  - message: No processor registered for architecture
cause: >-
  Processors register themselves on import, and one whose import fails is skipped with a warning. So
  either a dependency is missing or mismatched, or this release does not support the model.
steps:
  - >-
    Install the `transformers` version that SGLang pins, and whatever an `Ignore import error when loading` line earlier
    in the log names.
  - Upgrade to a release that lists the model.
sources:
  - https://github.com/sgl-project/sglang/blob/v1.0.1/python/sglang/srt/managers/multimodal_processor.py
  - https://github.com/sgl-project/sglang/issues/7845
examples:
  - |
    ValueError: No processor registered for architecture: ['NovaVLForConditionalGeneration'].
counterexamples:
  - |
    ValueError: Model architectures ['NovaForCausalLM'] are not supported for now. Supported architectures: ['LlamaForCausalLM']
