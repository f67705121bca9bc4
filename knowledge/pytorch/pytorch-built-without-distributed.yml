id: pytorch-built-without-distributed
title: this PyTorch was built without `torch.distributed`
runtime: pytorch
certainty: confirmed
match:
  - message: {regex: 'No module named .torch\._C\._distributed_c10d|module .torch\.distributed. has no attribute .(init_process_group|is_initialized|ReduceOp)\b'}
cause: >-
  Some builds, among them ROCm wheels for Windows, leave distributed support out, and a package uses it without
  checking. Work on several processes needs a build that includes it.
steps:
  - do: >-
      Uninstall `torchao` unless you need it: some packages import it whenever it is present.
    when:
      - context: torchao
      - title: torchao
  - Update the package that makes the call; `transformers` and `accelerate` have had fixes for this.
  - In your own code, guard such calls with `torch.distributed.is_available()`.
sources:
  - https://github.com/ROCm/ROCm/issues/5906
  - https://github.com/ROCm/TheRock/issues/1202
  - https://github.com/ROCm/TheRock/issues/1179
  - https://github.com/pytorch/pytorch/issues/90895
examples:
  - |
    ModuleNotFoundError: No module named 'torch._C._distributed_c10d'; 'torch._C' is not a package
counterexamples:
  - |
    ModuleNotFoundError: No module named 'torch._utils'
