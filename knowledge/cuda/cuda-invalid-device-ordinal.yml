id: cuda-invalid-device-ordinal
title: the program asked for a GPU number that this process cannot see
runtime: cuda
certainty: symptom
match:
  - message: invalid device ordinal
unless:
  - message: hipGetDevice() failed
redundant_if:
  - message: {regex: 'HIP error|\[HIP\]'}
    settings: {RAY_EXPERIMENTAL_NOSET_HIP_VISIBLE_DEVICES: 1}
    mentions: {regex: RayWorker|-packages/ray/}
cause: >-
  Each process numbers its visible GPUs from 0. The number asked for is too high, because more ranks were started than
  there are GPUs, or because a launcher such as Ray or Slurm narrowed the visible set.
steps:
  - do: >-
      Lower `--tp` to the GPUs that you have: each node needs `--tp` divided by `--nnodes`, times `--dp` without DP
      attention.
    when: {facts: {runtime: sglang}}
  - do: >-
      Compare `torch.cuda.device_count()` in the failing process with the GPU index or parallel size: visible GPUs are
      renumbered from 0.
    when: {facts: {language: python}}
    unless: {facts: {runtime: [tensorflow, jax, onnxruntime]}}
  - do: >-
      Check `CUDA_VISIBLE_DEVICES` in the failing process, and in SGLang `--base-gpu-id`. Ray and Slurm set the variable
      themselves.
    unless: {facts: {accelerator: amd}}
    look_further: true
  - do: >-
      Check `HIP_VISIBLE_DEVICES`, `ROCR_VISIBLE_DEVICES` and `CUDA_VISIBLE_DEVICES` in the failing process. Ray and
      Slurm set these themselves.
    when: {facts: {accelerator: amd}}
sources:
  - https://github.com/NVIDIA/cuda-python/blob/816418f7801fd273da4a8a39dff6b36a7195971e/cuda_core/cuda/core/experimental/_utils/runtime_cuda_error_explanations.py
  - https://github.com/ROCm/HIP/blob/amd-staging/docs/how-to/debugging.rst
  - https://github.com/sgl-project/sglang/issues/3200
  - https://github.com/sgl-project/sglang/issues/3470
examples:
  - |
    RuntimeError: CUDA error: invalid device ordinal
  - |
    RuntimeError: Triton Error [HIP]: Code: 101, Messsage: invalid device ordinal
counterexamples:
  - |
    RuntimeError: CUDA error: invalid device function
variants:
  - when:
      - message: {regex: 'HIP error|\[HIP\]'}
        mentions: {regex: 'RayWorker|-packages/ray/|ray_utils\.py|executor.backend[= ]"?ray\b|(?i:\b(with|using|under|via) ray\b|\bray (cluster|node|start|worker))'}
    title: a Ray worker asked for an AMD GPU that it cannot see
    cause: >-
      Each process numbers its visible GPUs from 0. The number asked for is too high, because more ranks were started
      than there are GPUs, or because a launcher such as Ray or Slurm narrowed the visible set. Ray narrows each
      worker's visible GPUs, while the worker may still ask for its GPU by the machine's numbering.
    steps:
      - >-
        Export `RAY_EXPERIMENTAL_NOSET_HIP_VISIBLE_DEVICES=1` and, for older Ray releases,
        `RAY_EXPERIMENTAL_NOSET_ROCR_VISIBLE_DEVICES=1` on every node, and restart Ray.
    sources:
      - https://github.com/vllm-project/vllm/pull/21522
      - https://github.com/vllm-project/vllm/issues/12572
      - https://github.com/vllm-project/vllm/issues/4131
      - https://pypi.org/project/ray/2.52.1/
    examples:
      - |
        (RayWorkerWrapper pid=412) RuntimeError: HIP error: invalid device ordinal
      - |
        It starts alone, but not on a Ray cluster:

        torch.AcceleratorError: HIP error: invalid device ordinal
