id: executorch-tokenizer-lookahead
title: the tokenizer's pattern needs lookahead, and that support is not linked in
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'RE2 doesn.t support lookahead patterns|RE2 failed to compile pattern with lookahead'}
  - message: {regex: 'invalid perl operator: \(\?!|(?i:failed to (load|set ?up) (pre)?tokenizer)'}
    context: {regex: 'invalid perl operator: \(\?!'}
    facts: {runtime: executorch}
unless:
  - context: {regex: 'Creating PCRE2 regex|Registering override fallback regex'}
cause: >-
  Qwen and other Hugging Face tokenizers use `(?!\S)`, which RE2 lacks. The PCRE2 fallback registers itself in a way
  that a linker may drop, and is off by default unless ExecuTorch's LLM runner is built too.
steps:
  - >-
    Build with `-DSUPPORT_REGEX_LOOKAHEAD=ON`, and link `regex_lookahead` with `--whole-archive`, or `-force_load` in
    Xcode.
sources:
  - https://github.com/pytorch/executorch/issues/10867
  - https://github.com/meta-pytorch/tokenizers/pull/210
  - https://github.com/abdelaziz-mahdy/executorch_flutter/issues/45
  - https://github.com/pytorch/executorch/blob/main/CMakeLists.txt
examples:
  - |
    E tokenizers:regex.cpp:66] RE2 doesn't support lookahead patterns.
counterexamples:
  - |
    re2.error: invalid perl operator: (?!
