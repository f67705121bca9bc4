id: executorch-tokenizer-not-loaded
title: the LLM runner could not read the tokenizer file in any format
runtime: executorch
certainty: symptom
match:
  - message: {regex: 'Failed to load \S+ as a Tiktoken, Sentencepiece or Llama2\.c tokenizer'}
  - message: {regex: 'In function validate\(\), assert failed \(v != 255\): invalid char'}
  - message: {regex: '(?i)failed to load tokenizer|Tokenizer is null or not loaded'}
    facts: {runtime: executorch}
cause: >-
  The runner tries each format in turn, and reports the same failure for a wrong path, a wrong file and an unsupported
  tokenizer. Errors from the formats that did not fit are normal.
steps:
  - >-
    Pass the absolute path of the model's own `tokenizer.json` or `tokenizer.model`; `~` is not expanded, and
    `tokenizer_config.json` will not do.
  - 'Check the file''s size: a Git LFS pointer or a saved web page is only a few kilobytes.'
sources:
  - https://github.com/pytorch/executorch/blob/main/extension/llm/runner/llm_runner_helper.cpp
  - https://github.com/pytorch/executorch/blob/main/examples/models/llama/runner/runner.cpp
examples:
  - |
    E 00:00:00.004100 executorch:runner.cpp:120] Failed to load ~/tokenizer.model as a Tiktoken, Sentencepiece or Llama2.c tokenizer, make sure the artifact is one of these types
counterexamples:
  - |
    RuntimeError: Failed to load the tokenizer.
