id: vllm-model-inspection-failed
title: vLLM knows the architecture but could not import its model file
runtime: vllm
certainty: symptom
match:
  - message: [Model architectures, failed to be inspected]
cause: >-
  vLLM imports the model class in a subprocess, and that import failed, usually for a missing or mismatched dependency
  or outdated binaries. It does not mean that the model is unsupported. The real error is earlier in the log, under
  `Error in inspecting model architecture`.
steps:
  - do: >-
      Install vLLM in a fresh environment: a dependency usually does not fit it, and reinstalling in place can keep that
      package.
    unless: {facts: {install: [docker, source]}}
  - do: >-
      Rebuild the checkout in a fresh environment: its binaries or a dependency may be out of date.
    when: {facts: {install: source}}
  - do: >-
      Import the model's file alone to see the real error, as in `python -c "import vllm.model_executor.models.llama"`.
    look_further: true
sources:
  - https://github.com/vllm-project/vllm/blob/0725c5f71b6f8ca6250aee1f129506dcdb6e3f86/docs/usage/troubleshooting.md#model-failed-to-be-inspected
  - https://github.com/vllm-project/vllm/issues/10932
examples:
  - |
    ValueError: Model architectures ['Qwen2ForCausalLM'] failed to be inspected. Please check the logs for more details.
counterexamples:
  - |
    ValueError: Model architectures ['NovaForCausalLM'] are not supported for now. Supported architectures: ['LlamaForCausalLM']
