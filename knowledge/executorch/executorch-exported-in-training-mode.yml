id: executorch-exported-in-training-mode
title: the model was exported in training mode
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'Operator torch\._ops\.aten\.(_native_batch_norm_legit_functional|bernoulli)\.\w+ is not (in Core ATen opset|Aten Canonical)'}
  - message: {regex: '(Missing operator: \[-?\d+\] |kernel '')aten::native_dropout\.out'}
  - message: {regex: '0x:?14\b|operator registered'}
    context: {regex: '(Missing operator: \[-?\d+\] |kernel '')aten::native_dropout\.out'}
outranks: [executorch-op-not-core-aten, executorch-missing-operator]
cause: >-
  A new `nn.Module` is in training mode, where batch norm updates its statistics and dropout is random. Export records
  those operators.
steps:
  - Call `model.eval()` before `torch.export.export`, on the outermost wrapper module.
  - do: Pass `training=self.training` to each `F.dropout` call, which otherwise ignores `eval()`.
    when: {context: {regex: 'dropout|bernoulli'}}
reproduced_on: {executorch: 1.5.1}
sources:
  - https://github.com/pytorch/executorch/blob/main/exir/verification/verifier.py
  - https://github.com/pytorch/executorch/blob/main/.wiki/backends/xnnpack/known-issues.md
examples:
  - |
    torch._export.verifier.SpecViolationError: Operator torch._ops.aten._native_batch_norm_legit_functional.default is not Aten Canonical.
  - |
    E 00:00:00.004100 executorch:method.cpp:120] Missing operator: [4] aten::native_dropout.out
counterexamples:
  - |
    torch._export.verifier.SpecViolationError: Operator torch._ops.aten.unfold.default is not Aten Canonical.
