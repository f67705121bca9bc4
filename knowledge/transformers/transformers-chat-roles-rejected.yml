id: transformers-chat-roles-rejected
title: the model's chat template rejects this sequence of roles
runtime: transformers
certainty: confirmed
match:
  - message:
      any:
        - Conversation roles must alternate
        - conversation roles must alternate
        - System role not supported
cause: >-
  The template itself raises this error. Those of several Mistral and Gemma models accept only
  strictly alternating user and assistant turns, and some accept no system message.
steps:
  - do: >-
      Move the system text into the first user turn: this template has no system role.
    when: {message: System role}
  - do: Begin with a user turn, join consecutive messages of one role, and move any system text into the first turn.
    unless: {message: System role}
sources:
  - https://github.com/vllm-project/vllm/issues/6862
  - https://github.com/EricLBuehler/mistral.rs/issues/45
examples:
  - |
    jinja2.exceptions.TemplateError: Conversation roles must alternate user/assistant/user/assistant/...
counterexamples:
  - |
    jinja2.exceptions.UndefinedError: 'dict object' has no attribute 'content'
