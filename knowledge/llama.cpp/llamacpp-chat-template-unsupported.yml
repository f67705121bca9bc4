id: llamacpp-chat-template-unsupported
title: llama.cpp's built-in formatter does not recognise the model's chat template
runtime: llama.cpp
certainty: confirmed
match:
  - message: this custom template is not supported
cause: >-
  Without Jinja, llama.cpp only recognises a fixed list of templates by their markers, and this is
  none of them.
steps:
  - Start with `--jinja`, which runs the model's own template.
  - >-
    Name a built-in template, as with `--chat-template chatml`. Answers may be worse with one that the model was not
    trained on.
sources:
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/common/chat.cpp
  - https://github.com/ggml-org/llama.cpp/issues/11500
examples:
  - |
    terminate called after throwing an instance of 'std::runtime_error'
      what():  this custom template is not supported
counterexamples:
  - |
    terminate called after throwing an instance of 'std::runtime_error'
      what():  Invalid diff: now finding less tool calls!
