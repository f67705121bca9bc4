id: iree-const-eval-failed
title: the failure happens while the compiler evaluates constants ahead of time
runtime: iree
certainty: symptom
match:
  - frames: [{regex: 'ConstEval::|JitGlobalsPass'}]
  - context: {regex: '\bjit_eval(_\d+)?_dispatch_\d|internal error evaling constant|ConstEval/Runtime\.cpp'}
  - message: none of the executable binaries in the module are supported by the runtime
    context: {regex: 'Program arguments: \S*iree-compile'}
cause: >-
  To fold constant expressions, the compiler builds and runs them on the host's CPU, whatever the target is. The step is
  an optimisation.
steps:
  - Compile with `--iree-opt-const-eval=false`, which leaves those expressions to the module's start-up.
workaround_confirmed: false
sources:
  - https://github.com/iree-org/iree/blob/main/docs/website/docs/reference/optimization-options.md
  - https://github.com/iree-org/iree/blob/main/compiler/src/iree/compiler/ConstEval/Runtime.cpp
examples:
  - |
    <vm>:0: UNAVAILABLE; none of the executable binaries in the module are supported by the runtime;
    Stack dump:
    0.	Program arguments: iree-compile net.mlir -o net.vmfb
  - |
    model.mlir:5:10: error: internal error evaling constant: func 'jit_eval_3' not found
