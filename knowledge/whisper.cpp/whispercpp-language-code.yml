id: whispercpp-language-code
title: the language is not written the way that Whisper's table has it
runtime: whisper.cpp
certainty: confirmed
match:
  - message: {regex: 'whisper_lang_id: unknown language '''}
  - message: {regex: 'unknown language '''}
    facts: {runtime: whisper.cpp}
cause: The name is compared exactly with Whisper's codes and English names, which are in lower case and have no region.
steps:
  - Pass the lower-case code without a region, such as `zh` for `zh-CN` or `ja` for Japanese, or `auto`.
sources:
  - https://github.com/ggml-org/whisper.cpp/blob/master/src/whisper.cpp
examples:
  - |
    Repository: ggml-org/whisper.cpp
    error: unknown language 'pt-BR'
counterexamples:
  - |
    error: unknown language 'pt-BR'
