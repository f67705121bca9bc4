id: iree-kernel-not-compiled
title: one kernel failed in code generation, and this line does not say why
runtime: iree
certainty: symptom
match:
  - message: {regex: '^(error: )?failed to (run translation of source executable to target executable|translate executables|serialize executables?\b)'}
cause: >-
  The compiler splits a model into dispatches and compiles each by itself. The reason is in an earlier error, if the
  pass that failed printed one.
steps:
  - do: >-
      Compile with `--iree-hal-dump-executable-sources-to=FOLDER`, and attach the one file there that fails under
      `--compile-from=executable-sources`.
    look_further: true
sources:
  - https://github.com/iree-org/iree/blob/main/compiler/src/iree/compiler/Dialect/HAL/Transforms/TranslateExecutables.cpp
  - https://github.com/iree-org/iree/issues/22204
examples:
  - |
    model.mlir:9:14: error: failed to run translation of source executable to target executable for backend #hal.executable.target<"rocm", "rocm-hsaco-fb">
