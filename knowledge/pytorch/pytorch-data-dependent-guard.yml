id: pytorch-data-dependent-guard
title: the traced code branches on a value known only at run time
runtime: pytorch
certainty: confirmed
match:
  - message: {regex: 'Could not (guard on|extract specialized integer from) data-dependent expression'}
redundant_if:
  - mentions: {regex: '(?m)^\s+torch\._check\('}
cause: >-
  Values from `.item()`, `.tolist()` or `nonzero()` are symbols while tracing, so the compiler cannot decide a condition
  that depends on them. Where the line only calls a PyTorch operator, the branch is inside the operator, which is
  probably a PyTorch bug.
steps:
  - do: >-
      State the condition's answer with `torch._check(...)` just above the line that the error names, provided that it
      is always the same.
    unless: {mentions: {regex: '(?m)^\s+torch\._check\('}}
  - do: Replace an `if` of your own on that value with `torch.cond`.
    unless: {mentions: {regex: '(?m)^\s+torch\._check\('}}
  - >-
    Try a nightly PyTorch: such branches inside its operators are fixed one at a time.
reproduced_on: {pytorch: 2.13.0}
sources:
  - https://github.com/pytorch/pytorch/blob/main/docs/source/user_guide/torch_compiler/compile/dynamic_shapes_troubleshooting_guardon_errors.md
  - https://github.com/pytorch/pytorch/issues/152473
examples:
  - |
    torch.fx.experimental.symbolic_shapes.GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq(u0, 0) (unhinted: Eq(u0, 0)).  (Size-like symbols: none)
counterexamples:
  - |
    torch.fx.experimental.symbolic_shapes.ConstraintViolationError: Constraints violated (batch)! For more information, run with TORCH_LOGS="+dynamic".
