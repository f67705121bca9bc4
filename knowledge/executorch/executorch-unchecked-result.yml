id: executorch-unchecked-result
title: an earlier ExecuTorch call failed, and its `Result` was used without a check
runtime: executorch
certainty: symptom
match:
  - message: {regex: 'CheckOk\(\), assert failed:? \(?hasValue_'}
  - frames: [{regex: 'runtime_abort|et_pal_abort'}, {regex: 'Result<.*>::(CheckOk|get|operator)'}]
unless:
  - context: {regex: '\bE \d\d:\d\d:\d\d\.\d+ executorch:|KernelCall failed|\] .*0x[12]\d\b'}
cause: >-
  `get()`, `*` and `->` abort on a `Result` that holds an error. The abort says nothing about that error, which
  usually comes from loading the file or the method.
steps:
  - 'Test `.ok()` on each `Result` before using it, and print `.error()`: that code is the real failure.'
  - Build the runtime with `-DEXECUTORCH_ENABLE_LOGGING=ON`, so that the failing call logs its reason.
sources:
  - https://github.com/pytorch/executorch/blob/main/runtime/core/result.h
  - https://github.com/pytorch/executorch/blob/main/docs/source/using-executorch-troubleshooting.md
examples:
  - |
    F 00:00:00.004100 executorch:result.h:120] In function CheckOk(), assert failed: hasValue_
counterexamples:
  - |
    E 00:00:00.004100 executorch:program.cpp:120] Program identifier 'ion ' != expected 'ET12'
    F 00:00:00.004100 executorch:result.h:120] In function CheckOk(), assert failed: hasValue_
