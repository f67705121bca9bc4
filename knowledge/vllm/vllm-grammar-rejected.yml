id: vllm-grammar-rejected
title: XGrammar could not compile the request's grammar, regex or JSON schema
runtime: vllm
certainty: symptom
match:
  - message: {regex: 'EBNF (parse|parser|lexer) error at line \d+'}
  - message: {regex: 'regex_converter\.cc:\d+: Regex parsing error'}
  - message: features not supported by xgrammar
cause: >-
  Structured output is compiled by XGrammar, which reads GBNF-style grammars and a subset of regular expressions and
  JSON Schema. The constraint is malformed or uses something outside that subset. A grammar needs GBNF syntax with a
  `root` rule. One bad request that takes the server down is a bug in the server.
steps:
  - do: Start with `--grammar-backend llguidance`, which compiles constraints with another library.
    when: {facts: {runtime: sglang}}
  - do: Choose `guidance` as the structured-output backend, which compiles constraints with another library.
    when: {facts: {runtime: vllm}}
    unless: {facts: {runtime: sglang}}
  - >-
    Simplify the constraint. In a schema, look at `pattern`, and in older releases at `minItems`, which
    `tool_choice="required"` adds by itself.
sources:
  - https://github.com/vllm-project/vllm/issues/16880
  - https://github.com/vllm-project/vllm/issues/16911
  - https://github.com/vllm-project/vllm/issues/17313
  - https://github.com/vllm-project/vllm/blob/v0.9.2/vllm/v1/structured_output/backend_xgrammar.py
examples:
  - |
    RuntimeError: [10:02:11] /project/cpp/grammar_parser.cc:78: EBNF parse error at line 1, column 9: Expect element
counterexamples:
  - |
    terminate called after throwing an instance of 'std::runtime_error'
      what():  Unexpected empty grammar stack after accepting piece: }
variants:
  - when:
      - frames: [{regex: 'vllm/v1/structured_output/'}, {regex: 'vllm/v1/engine/core\.py'}]
    title: a constraint that XGrammar cannot compile got past validation and stopped the engine
    cause: >-
      The constraint is compiled in the engine's process, where an exception ends the server. vLLM should have refused
      the request earlier. `auto` may not be enough: the engine keeps the backend of its first request.
    steps:
      - >-
        Start with `--guided-decoding-backend guidance` (in newer releases, `--structured-outputs-config.backend
        guidance`), with which a bad constraint should fail only its own request.
    sources:
      - https://github.com/vllm-project/vllm/pull/17623
      - https://github.com/vllm-project/vllm/issues/19270
      - https://github.com/vllm-project/vllm/pull/37642
      - https://github.com/vllm-project/vllm/issues/17313
    examples:
      - |
        Traceback (most recent call last):
          File "/opt/venv/lib/python3.12/site-packages/vllm/v1/engine/core.py", line 121, in run_engine_core
          File "/opt/venv/lib/python3.12/site-packages/vllm/v1/structured_output/backend_xgrammar.py", line 121, in compile_grammar
        RuntimeError: [10:02:11] /project/cpp/regex_converter.cc:73: Regex parsing error at position 4: Invalid repetition count.
