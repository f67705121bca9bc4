id: triton-out-of-shared-memory
title: a Triton kernel needs more on-chip shared memory than this GPU has
runtime: triton
certainty: confirmed
match:
  - message: {regex: 'out of resource: shared memory'}
cause: >-
  The kernel's block sizes and pipeline depth were chosen for a GPU with more shared memory per block. This limit has
  nothing to do with free GPU memory or `/dev/shm`. In attention kernels, the need grows with the head's dimension (576
  for DeepSeek-style MLA), not with the model's size.
steps:
  - do: >-
      Lower `BLOCK_M, BLOCK_N` in `extend_attention.py`, or upgrade SGLang: for cards with about 100 KB, later releases
      use `(32, 32)` above head dimension 256.
    when: {frames: {regex: sglang.*/extend_attention\.py}}
  - do: >-
      Tune a `fused_moe` config for this GPU, with `tuning_fused_moe_triton.py` in SGLang or `benchmark_moe.py` in vLLM.
      Freeing GPU memory does not help.
    when:
      - frames: fused_moe
      - facts: {runtime: [vllm, sglang]}
        title: {regex: '(?i)moe\b|mixtral|\dB-A\d+B'}
    unless: {frames: attention}
  - >-
    Lower `num_stages` (try 2) or the block sizes where the kernel in the trace is configured, even inside a library.
    Freeing GPU memory does not help.
sources:
  - https://github.com/sgl-project/sglang/pull/24975
  - https://github.com/vllm-project/vllm/pull/17744
  - https://github.com/triton-lang/triton/pull/8773
  - https://github.com/alipay/PainlessInferenceAcceleration/issues/35
  - https://github.com/sgl-project/sglang/blob/029a0a4e2e590734c5ee82f230beb0415688cebe/benchmark/kernels/fused_moe_triton/README.md
  - https://github.com/sgl-project/sglang/pull/14311
  - https://github.com/sgl-project/sglang/issues/2847
examples:
  - |
    triton.runtime.errors.OutOfResources: out of resource: shared memory, Required: 131072, Hardware limit: 101376. Reducing block sizes or `num_stages` may help.
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/sglang/srt/layers/attention/triton_ops/extend_attention.py", line 121, in extend_attention_fwd
    triton.runtime.errors.OutOfResources: out of resource: shared memory, Required: 114688, Hardware limit: 101376.
counterexamples:
  - |
    RuntimeError: DataLoader worker (pid 4121) is killed by signal: Bus error. It is possible that dataloader's workers are out of shared memory.
