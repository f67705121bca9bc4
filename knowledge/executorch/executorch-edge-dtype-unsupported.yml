id: executorch-edge-dtype-unsupported
title: the Edge dialect does not allow this operator with these dtypes
runtime: executorch
certainty: confirmed
match:
  - message: 'These operators are taking Tensor inputs with mismatched dtypes'
cause: >-
  Each Edge operator lists the combinations of dtypes that it takes. The message says "mismatched" even when all are
  equal but unlisted, as with complex or `uint16` tensors.
steps:
  - Cast that operator's inputs to one common dtype, such as `float32`, at the model line that the error quotes.
  - Skip the check with `EdgeCompileConfig(_check_ir_validity=False)` when a backend will take that operator.
reproduced_on: {executorch: 1.5.1}
sources:
  - https://github.com/pytorch/executorch/blob/main/exir/verification/verifier.py
  - https://github.com/pytorch/executorch/blob/main/exir/verification/arg_validator.py
examples:
  - |
    torch._export.verifier.SpecViolationError: These operators are taking Tensor inputs with mismatched dtypes:
counterexamples:
  - |
    RuntimeError: mat1 and mat2 must have the same dtype, but got Double and Float
