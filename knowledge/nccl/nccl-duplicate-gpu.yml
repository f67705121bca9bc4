id: nccl-duplicate-gpu
title: two ranks were given the same GPU
runtime: nccl
certainty: confirmed
match:
  - message: {any: [Duplicate GPU detected, Multiple Ranks are using the same GPU]}
  - message: {regex: 'ncclInvalidUsage|(?i:nccl).*invalid usage'}
    context: Duplicate GPU detected
cause: >-
  By default, NCCL needs a physical GPU for each rank, and tells them apart by PCI address. More ranks were
  started than there are visible GPUs, the ranks did not each select their own, or they are on MIG instances
  of one card.
steps:
  - do: >-
      Give the job whole GPUs: MIG instances of one card count as the same GPU.
    when: {mentions: {regex: \bMIG\b}}
  - Start no more ranks on a node than it has visible GPUs.
  - do: Have each rank select its own GPU before the first collective, as with `torch.cuda.set_device(local_rank)`.
    unless:
      - facts: {runtime: [vllm, sglang]}
      - facts: {gpus: one}
sources:
  - https://github.com/NVIDIA/nccl/issues/1716
  - https://github.com/pytorch/pytorch/pull/68666
  - https://github.com/Peterande/D-FINE/issues/289
examples:
  - |
    torch.distributed.DistBackendError: NCCL error in: ../torch/csrc/distributed/c10d/NCCLUtils.hpp:275, invalid usage (run with NCCL_DEBUG=WARN for details), NCCL version 2.20.5
    ncclInvalidUsage: This usually reflects invalid usage of NCCL library.
    Last error:
    Duplicate GPU detected : rank 1 and rank 0 both on CUDA device 3000
counterexamples:
  - |
    RuntimeError: NCCL error: invalid usage (run with NCCL_DEBUG=WARN for details)
