id: transformers-chat-template-missing
title: the tokenizer has no chat template
runtime: transformers
certainty: confirmed
match:
  - message: tokenizer.chat_template is not set
  - message: default chat template is no longer allowed
cause: >-
  Chat messages are turned into a prompt by a template stored with the tokenizer, and since
  Transformers 4.44 there is no default. Base models and some conversions ship without one.
steps:
  - do: >-
      For chat, use the model's instruction-tuned variant (`-Instruct`, `-it`): base models usually have no template.
    unless: {mentions: {regex: '(?i)\w-(instruct|chat|it)\b'}}
  - >-
    Supply the template that the model was trained with: `--chat-template` in vLLM and SGLang, `tokenizer.chat_template`
    in Python.
  - do: For a base model, send plain text to `/v1/completions`, which takes no images.
    when: {facts: {runtime: [vllm, sglang]}}
sources:
  - https://github.com/huggingface/transformers/blob/v5.27.1/src/transformers/tokenization_utils_base.py
  - https://github.com/vllm-project/vllm/issues/12052
  - https://github.com/sgl-project/sglang/issues/3385
examples:
  - |
    ValueError: Cannot use chat template functions because tokenizer.chat_template is not set and no template argument was passed!
  - |
    ValueError: As of transformers v4.44, default chat template is no longer allowed, so you must provide a chat template if the tokenizer does not define one.
counterexamples:
  - |
    jinja2.exceptions.TemplateError: System role not supported
variants:
  - when:
      - mentions: [{regex: '(?i)paligemma2?-\d'}, {regex: '(?i)vllm'}]
    title: PaliGemma has no chat template
    cause: >-
      Chat messages are turned into a prompt by a template stored with the tokenizer, and since Transformers 4.44 there
      is no default. Base models and some conversions ship without one. PaliGemma takes plain prompts, but images can be
      sent only through the chat API.
    steps:
      - >-
        Pass `--chat-template` a template that only joins the messages' text, such as vLLM's
        [`template_basic.jinja`](https://github.com/vllm-project/vllm/blob/7241153de90de4d6fc903db5c382e5c464f1c2c7/vllm/transformers_utils/chat_templates/template_basic.jinja).
        Newer releases fall back to it themselves.
    sources:
      - https://github.com/vllm-project/vllm/issues/11471
      - https://github.com/vllm-project/vllm/pull/17805
      - https://github.com/vllm-project/vllm/pull/17758
    examples:
      - |
        vllm serve google/paligemma-3b-mix-224

        ValueError: As of transformers v4.44, default chat template is no longer allowed, so you must provide a chat template if the tokenizer does not define one.
