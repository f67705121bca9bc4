id: pytorch-dynamic-shape-constraint
title: a dimension marked as dynamic was fixed or narrowed during tracing
runtime: pytorch
certainty: symptom
match:
  - message: {regex: 'Constraints violated \('}
cause: >-
  The traced code, or an operator in it, works only for some sizes of a dimension that was declared dynamic. Example
  inputs of size 0 or 1 are always treated as fixed.
steps:
  - do: >-
      Let the compiler decide which dimensions stay dynamic, with `Dim.AUTO` for export or
      `torch._dynamo.maybe_mark_dynamic`.
    unless:
      - facts: {runtime: [vllm, sglang]}
      - mentions: Dim.AUTO
  - do: >-
      Run with `TORCH_LOGS="+dynamic"` to see the line that constrains the dimension, and change that line or narrow the
      declared range.
    look_further: true
reproduced_on: {pytorch: 2.13.0}
sources:
  - https://github.com/pytorch/pytorch/blob/main/torch/fx/experimental/symbolic_shapes.py
examples:
  - |
    torch.fx.experimental.symbolic_shapes.ConstraintViolationError: Constraints violated (L['a'].size()[0])! For more information, run with TORCH_LOGS="+dynamic".
counterexamples:
  - |
    ValueError: Expected parameter scale to satisfy the constraint GreaterThan(lower_bound=0.0)
