id: cuda-invalid-launch-configuration
title: a kernel's grid or block size is outside the GPU's limits
runtime: cuda
certainty: symptom
match:
  - message: {regex: 'invalid configuration argument|(cuda|hip)ErrorInvalidConfiguration'}
cause: >-
  The launch asked for too many threads or blocks, too much shared memory, or an empty grid. These sizes usually follow
  from the input, so a very large or empty tensor brings it out. In llama.cpp it is usually a kernel bug, such as a grid
  dimension above CUDA's limit of 65,535; where short prompts fail too, the model's shape is the likely trigger.
steps:
  - do: >-
      Lower `-ub`, or else `-c`: a long prompt can push a kernel's grid past CUDA's limit.
    when: {facts: {runtime: [llama.cpp, ik_llama.cpp]}}
    unless: {facts: {runtime: ollama}}
  - do: >-
      Try a smaller batch or a shorter input, and check that no input is empty: the launch's size usually follows from
      the input's.
    unless: {facts: {runtime: [llama.cpp, ik_llama.cpp]}}
  - do: Post the sizes at which it starts to fail, from a current build run with `CUDA_LAUNCH_BLOCKING=1`.
    look_further: true
sources:
  - https://github.com/ggml-org/llama.cpp/pull/13384
  - https://github.com/ggml-org/llama.cpp/pull/3921
  - https://github.com/ggml-org/llama.cpp/issues/13376
  - https://github.com/ggml-org/llama.cpp/issues/3740
  - https://github.com/NVIDIA/cuda-python/blob/816418f7801fd273da4a8a39dff6b36a7195971e/cuda_core/cuda/core/experimental/_utils/runtime_cuda_error_explanations.py
examples:
  - |
    RuntimeError: CUDA error: invalid configuration argument
counterexamples:
  - |
    RuntimeError: CUDA error: invalid argument
