id: cuda-allocation-failed
title: the GPU runtime could not allocate memory
runtime: cuda
certainty: symptom
match:
  - message: {regex: '(?i:(CUDA|HIP)( runtime)? error)( \(2\) )?: out of memory|Triton Error \[CUDA\]: out of memory|cudaErrorMemoryAllocation|hipErrorOutOfMemory'}
  - message: {regex: '(?i)aborting with error : HSA_STATUS_ERROR_OUT_OF_RESOURCES|HSA_STATUS_ERROR_OUT_OF_RESOURCES.*Available Free mem'}
unless:
  - context: {regex: 'ggml|current device: \d'}
redundant_if:
  # Asking for less memory is no answer to a leak, or to a release that needs more than the last.
  - title: {regex: '(?i)\bleak|regression|\b(after|since|post) (\w+ )?(upgrad|updat)|\b(previous|older|earlier) (build|version|release)'}
cause: >-
  The driver itself refused an allocation, usually on a GPU that is already nearly full. Creating a context, capturing
  a graph and pinning host memory can each fail so, as can the clean-up after PyTorch's own out-of-memory error.
steps:
  - do: >-
      Lower `--mem-fraction-static`, for example to 0.7. SGLang reserves most of the GPU for its KV cache, which can
      leave too little for a batch.
    when: {facts: {runtime: sglang}}
    unless: {settings: {--mem-fraction-static: <=0.7}}
  - do: Lower `--max-running-requests`, so that a batch needs less memory outside the KV cache.
    when: {facts: {runtime: sglang}}
  - do: Lower `--gpu-memory-utilization` or `--max-num-seqs`, to leave more room outside the KV cache.
    when: {facts: {runtime: vllm}}
    unless: {facts: {runtime: sglang}}
  - do: Add `--enforce-eager`, which saves the memory that graphs take.
    when: {facts: {runtime: vllm}}
    unless: {facts: {runtime: sglang}}
  - do: >-
      Check with `nvidia-smi` what holds memory on every visible GPU just before the failure, and stop left-over
      processes of your own.
    unless:
      - facts: {accelerator: amd}
      - facts: {pasted: nvidia-smi}
    look_further: true
  - do: >-
      Check with `amd-smi process` what holds memory on every visible GPU just before the failure, and stop left-over
      processes of your own.
    unless:
      - facts: {accelerator: nvidia}
      - facts: {os: windows}
      - message: {regex: '(?i)cuda'}
    look_further: true
  - do: Leave more of the GPU free, with a smaller batch or a lower memory share.
    unless: {facts: {runtime: [vllm, sglang]}}
sources:
  - https://github.com/NVIDIA/cuda-python/blob/816418f7801fd273da4a8a39dff6b36a7195971e/cuda_core/cuda/core/experimental/_utils/runtime_cuda_error_explanations.py
  - https://github.com/sgl-project/sglang/issues/4547
  - https://docs.sglang.io/advanced_features/hyperparameter_tuning.html
examples:
  - |
    RuntimeError: CUDA error: out of memory
counterexamples:
  - |
    CUDA error: out of memory
      current device: 0, in function alloc at ggml-cuda.cu:320
