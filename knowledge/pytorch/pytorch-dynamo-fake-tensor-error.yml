id: pytorch-dynamo-fake-tensor-error
title: an extension operator reads tensor data while Dynamo traces it with fake tensors
runtime: pytorch
certainty: suspected
match:
  - message:
      - {regex: 'Failed running call_function|Dynamo failed to run FX node with fake tensors|when making fake tensor call'}
      - {any: [its data is not allocated yet, Cannot access data pointer of Tensor]}
cause: >-
  To learn shapes, Dynamo runs each operator on tensors that hold no data. An operator without a fake implementation
  runs its real kernel on them, which fails as soon as it reads the data.
steps:
  - Give the operator a fake implementation with `torch.library.register_fake`, in the package that defines it.
  - Call the operator from a function marked `@torch.compiler.disable`.
workaround_confirmed: true
sources:
  - https://github.com/pytorch/pytorch/blob/main/docs/source/user_guide/torch_compiler/compile/programming_model.fullgraph_true.md
  - https://github.com/pytorch/pytorch/blob/main/docs/source/user_guide/torch_compiler/compile/programming_model.reporting_issues.md
examples:
  - |
    torch._dynamo.exc.TorchRuntimeError: Failed running call_function mylib.blur(*(FakeTensor(..., size=(4, 8)),), **{}):
    The tensor has a non-zero number of elements, but its data is not allocated yet.
counterexamples:
  - |
    RuntimeError: mat1 and mat2 shapes cannot be multiplied (4x3 and 4x3)
  - |
    torch._dynamo.exc.TorchRuntimeError: Failed running call_function <built-in function matmul>(*(FakeTensor(..., size=(4,)), FakeTensor(..., size=(3,))), **{}):
    inconsistent tensor size
