id: sglang-flashinfer-shape-unsupported
title: FlashInfer has no kernel for this model's attention head layout
runtime: sglang
certainty: confirmed
match:
  - message: {regex: 'failed to dispatch (head_dim|group_size) \d+'}
  - message: {regex: 'Unsupported (group_size|head_dim): \d+'}
    context: {regex: '(?i)flashinfer'}
  - message: {regex: 'Invalid configuration ?: NUM_(MMA|FRAGS)_'}
cause: >-
  FlashInfer's kernels exist for certain head sizes and ratios of query heads to KV heads, and this
  model's is not among them in the installed version.
steps:
  - do: >-
      Use the Triton backend: `--attention-backend triton`.
    when: {facts: {runtime: sglang}}
  - do: >-
      Use the Triton backend: `--attention-backend TRITON_ATTN`.
    when: {facts: {runtime: vllm}}
    unless: {facts: {runtime: sglang}}
  - >-
    Upgrade: older releases cover fewer head sizes.
sources:
  - https://github.com/flashinfer-ai/flashinfer/issues/258
  - https://github.com/flashinfer-ai/flashinfer/issues/1048
  - https://github.com/sgl-project/sglang/issues/1109
  - https://github.com/sgl-project/sglang/issues/1159
examples:
  - |
    Exception: Capture cuda graph failed: BatchDecodeWithPagedKVCachePyTorchWrapper::Plan(at::Tensor)::<lambda()> failed to dispatch head_dim 96
counterexamples:
  - |
    RuntimeError: BatchDecodeWithPagedKVCache failed with error out of memory
