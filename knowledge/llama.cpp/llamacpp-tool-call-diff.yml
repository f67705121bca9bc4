id: llamacpp-tool-call-diff
title: the streaming parser changed its mind about output that it had already sent
runtime: llama.cpp
certainty: symptom
match:
  - message: {regex: 'Invalid diff: (now finding less tool calls|tool call mismatch|'')'}
cause: >-
  While streaming, the server parses the whole output again after each token and sends the
  difference. A later parse contradicted an earlier one, so the model's output does not follow the
  format that the parser expects for its chat template.
steps:
  - >-
    Send the request with `"stream": false`, so that the output is parsed only once.
  - >-
    Update llama.cpp, or pass another template with `--chat-template-file`: the model's may not suit the parser.
  - do: Post the request, the template and the raw output (`--verbose`).
    look_further: true
sources:
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/common/chat.cpp
  - https://github.com/ggml-org/llama.cpp/issues/14406
examples:
  - |
    terminate called after throwing an instance of 'std::runtime_error'
      what():  Invalid diff: now finding less tool calls!
counterexamples:
  - |
    terminate called after throwing an instance of 'std::runtime_error'
      what():  Unexpected empty grammar stack after accepting piece: }
