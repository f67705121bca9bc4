id: pytorch-torchvision-mismatch
title: torchvision was built for a different PyTorch
runtime: pytorch
certainty: confirmed
match:
  - message: operator torchvision::nms does not exist
cause: >-
  torchvision's compiled library did not load, because it was built for another torch release or another flavour (CPU,
  CUDA or ROCm). The `nms` operator is just the first one asked for. A nightly index can hand out a pair that does not
  work together.
steps:
  - >-
    Reinstall `torch` and `torchvision` together from one index, both pinned: torch 2.N goes with torchvision 0.(N+15),
    and both need the same suffix.
  - For a matching pair that still fails, go back to the last pair that worked.
sources:
  - https://github.com/pytorch/pytorch/issues/122494
  - https://github.com/pytorch/vision/blob/main/README.md
  - https://github.com/ROCm/TheRock/issues/5374
  - https://github.com/vllm-project/vllm-ascend/pull/479
  - https://github.com/pytorch/torchtitan/pull/3022
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/venv/lib/python3.11/site-packages/torchvision/_meta_registrations.py", line 163, in <module>
        @torch.library.register_fake("torchvision::nms")
      File "/home/user/app/venv/lib/python3.11/site-packages/torch/_library/fake_impl.py", line 31, in register
        if torch._C._dispatch_has_kernel_for_dispatch_key(self.qualname, "Meta"):
    RuntimeError: operator torchvision::nms does not exist
counterexamples:
  - |
    RuntimeError: register_fake(...): the operator torchvision::nms already has an DispatchKey::Meta implementation via a pre-existing torch.library or TORCH_LIBRARY registration.
