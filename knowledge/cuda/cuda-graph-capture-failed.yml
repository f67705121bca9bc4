id: cuda-graph-capture-failed
title: an operation failed while a GPU graph was being captured
runtime: cuda
certainty: symptom
match:
  - message: {regex: 'operation not permitted when stream is capturing|operation failed due to a previous error during capture|ErrorStreamCapture(Unsupported|Invalidated)|dependency created on uncaptured work'}
cause: >-
  During capture, work is recorded and not run, so anything that waits for the GPU or reads a result back is refused.
  One such call spoils the whole capture. The first error in the log shows that call: often a synchronisation, an
  `.item()` or an allocation.
steps:
  - do: Add `--enforce-eager` to run without graphs, at some cost in speed.
    when: {facts: {runtime: vllm}}
    unless: {facts: {runtime: sglang}}
  - do: Add `--disable-cuda-graph` to run without graphs, at some cost in speed.
    when: {facts: {runtime: sglang}}
    unless: {versions: {sglang: '>=1.0'}}
  - do: Add `--disable-decode-cuda-graph --disable-prefill-cuda-graph` to run without graphs, at some cost in speed.
    when: {facts: {runtime: sglang}, versions: {sglang: '>=1.0'}}
  - do: Set `GGML_CUDA_DISABLE_GRAPHS=1` to run without graphs.
    when: {facts: {runtime: [llama.cpp, ik_llama.cpp]}}
  - do: >-
      Let only one thread or context use the GPU at a time: a call from another thread can spoil a capture.
    when: {facts: {runtime: [llama.cpp, ik_llama.cpp]}}
  - do: >-
      Move the call in the log's first error, often a synchronisation or an `.item()`, out of the captured region, or
      run without graphs.
    unless: {facts: {runtime: [vllm, sglang, llama.cpp, ik_llama.cpp, ollama]}}
sources:
  - https://github.com/NVIDIA/cuda-python/blob/816418f7801fd273da4a8a39dff6b36a7195971e/cuda_core/cuda/core/experimental/_utils/runtime_cuda_error_explanations.py
  - https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md
  - https://github.com/ggml-org/llama.cpp/issues/13990
examples:
  - |
    RuntimeError: CUDA error: operation not permitted when stream is capturing
counterexamples:
  - |
    RuntimeError: CUDA error: operation not supported
