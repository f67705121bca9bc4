id: executorch-unbounded-dynamic-shape
title: a tensor's size has no upper bound, so its memory cannot be planned
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'Cannot evaluate (a finite upper bound for symbolic expression|the shape upper bound of a dynamic-shaped tensor)|Memory allocator node requires concrete upper-bounded dimensions'}
  - message: {regex: 'mem_offset \d+ does not fit in (32|64) bits'}
cause: >-
  ExecuTorch reserves memory at export for the largest size of every tensor. A size read from data with `item()` has
  no largest value. Nor had a `Dim` without `max`, until 1.4 began to take the example input's size for it.
steps:
  - Bound each size that comes from `item()` with `torch._check(n <= LIMIT)` before it is used.
  - do: Give every `torch.export.Dim` a `max`.
    unless: [{message: 'for symbolic expression'}, {versions: {executorch: ">=1.4"}}]
reproduced_on: {executorch: 1.5.1}
sources:
  - https://github.com/pytorch/executorch/blob/main/exir/sym_util.py
  - https://github.com/pytorch/executorch/blob/main/exir/passes/sym_shape_eval_pass.py
  - https://github.com/pytorch/executorch/blob/main/exir/emit/_emitter.py
  - https://github.com/pytorch/executorch/pull/20834
examples:
  - |
    RuntimeError: Cannot evaluate a finite upper bound for symbolic expression u0 (int_oo) and no trace hint is available.
counterexamples:
  - |
    RuntimeError: Could not guard on data-dependent expression Eq(u0, 0)
