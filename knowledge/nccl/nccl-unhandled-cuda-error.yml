id: nccl-unhandled-cuda-error
title: a GPU call made by NCCL failed
runtime: nccl
certainty: symptom
match:
  - message: {regex: 'ncclUnhandledCudaError|(?i:nccl).*unhandled cuda error'}
unless:
  - message: AQL dispatch failed
cause: >-
  NCCL gives one status for any failed CUDA or HIP call, such as running out of GPU memory or a peer-to-peer transfer
  that the machine does not support.
steps:
  - do: >-
      Leave more GPU memory free: NCCL needs some for its own buffers.
    when: {context: out of memory}
  - do: Run with `NCCL_DEBUG=INFO` and post the first `NCCL WARN` line, which has the real error.
    unless:
      - facts: {pasted: nccl-debug}
      - context: Cuda failure
    look_further: true
  - do: Try `NCCL_P2P_DISABLE=1` and `NCCL_CUMEM_HOST_ENABLE=0`, one at a time, to find the transport at fault.
    when: {facts: {gpus: several}}
    unless: {context: out of memory}
    look_further: true
sources:
  - https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/runtime_and_mpi_issues.rst
  - https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md
examples:
  - |
    RuntimeError: NCCL Error 1: unhandled cuda error (run with NCCL_DEBUG=INFO for details)
counterexamples:
  - |
    RuntimeError: NCCL Error 2: unhandled system error (run with NCCL_DEBUG=INFO for details)
