id: executorch-tokenizer-not-loaded
title: the LLM runner could not read the tokenizer file
runtime: executorch
certainty: symptom
match:
  - message: {regex: 'Failed to load \S+ as a Tiktoken, Sentencepiece or Llama2\.c tokenizer'}
  - message: {regex: 'In function validate\(\), assert failed \(v != 255\): invalid char'}
  - message: {regex: '(?i)failed to load tokenizer|Tokenizer is null or not loaded'}
    facts: {runtime: executorch}
  - frames: [{regex: 'runtime_abort|et_pal_abort'}, {regex: '(Tiktoken|BPETokenizer)::load'}]
cause: >-
  The runner tries each format in turn, and reports the same failure for a wrong path, a wrong file and an unsupported
  tokenizer. Errors from the formats that did not fit are normal.
steps:
  - do: >-
      Build the runner for this model's tokenizer: this one reads Tiktoken files (Llama 3), not the `tokenizer.bin` of
      Llama 2 or the stories models.
    when: {frames: ['Tiktoken::load'], mentions: {regex: '(?i)stories|llama.?2|tokenizer\.bin'}}
  - >-
    Pass the absolute path of the model's own `tokenizer.json` or `tokenizer.model`; `~` is not expanded, and
    `tokenizer_config.json` will not do.
  - 'Check the file''s size: a Git LFS pointer or a saved web page is only a few kilobytes.'
sources:
  - https://github.com/pytorch/executorch/blob/main/extension/llm/runner/llm_runner_helper.cpp
  - https://github.com/pytorch/executorch/blob/main/examples/models/llama/runner/runner.cpp
examples:
  - |
    Fatal signal 6 (SIGABRT), code -1 (SI_QUEUE) in tid 20 (Thread-2), pid 10 (app)
      #01 pc 00001000  /data/app/libllama_jni.so (torch::executor::runtime_abort()+8)
      #02 pc 00002000  /data/app/libllama_jni.so (torch::executor::Tiktoken::load(std::string const&)+96)
  - |
    E 00:00:00.004100 executorch:runner.cpp:120] Failed to load ~/tokenizer.model as a Tiktoken, Sentencepiece or Llama2.c tokenizer, make sure the artifact is one of these types
counterexamples:
  - |
    RuntimeError: Failed to load the tokenizer.
