id: executorch-op-not-core-aten
title: the exported graph has an operator outside the Core ATen set
runtime: executorch
certainty: confirmed
match:
  - message: {regex: 'Operator torch\._ops\.(?P<op>[\w.]+) is not (in Core ATen opset|Aten Canonical)'}
cause: >-
  `to_edge` accepts only Core ATen operators, and this one has no decomposition into them.
steps:
  - Rewrite the part of the model that uses {op} with other operators.
  - do: >-
      Allow {op} with `EdgeCompileConfig(_core_aten_ops_exception_list=[...])` when your backend or a kernel can run
      it.
    unless: {context: '_core_aten_ops_exception_list'}
sources:
  - https://github.com/pytorch/executorch/blob/main/exir/verification/verifier.py
examples:
  - |
    torch._export.verifier.SpecViolationError: Operator torch._ops.aten.linalg_qr.default is not Aten Canonical.
  - |
    Traceback (most recent call last):
      File "/home/user/venv/lib/python3.11/site-packages/executorch/exir/verification/verifier.py", line 159, in check_valid_op
        raise SpecViolationError(
    torch._export.verifier.SpecViolationError:
    Operator torch._ops.aten.unfold.default is not in Core ATen opset (https://pytorch.org/docs/stable/torch.compiler_ir.html#core-aten-ir)."
counterexamples:
  - |
    torch._export.verifier.SpecViolationError: Node.meta add is missing val field.
