id: ggml-cuda-split-invalid-handle
title: an old build used a CUDA stream of a GPU that had no work
runtime: llama.cpp
certainty: suspected
match:
  - message: {regex: 'CUDA error 400 at \S*ggml-cuda\.cu:\d+: invalid resource handle'}
redundant_if:
  - settings: {CUDA_VISIBLE_DEVICES: '>=0'}
cause: >-
  This wording comes from builds of 2023. It was reported on machines with several GPUs when one was
  left out with a zero in `--tensor-split`.
steps:
  - do: Hide the unwanted GPU with `CUDA_VISIBLE_DEVICES`, in place of `-ts` and `-mg`.
    unless:
      - facts: {gpus: one}
      - facts: {runtime: whisper.cpp}
  - >-
    Update your build: this wording comes from builds of 2023.
sources:
  - https://github.com/ggml-org/llama.cpp/issues/2269
  - https://github.com/ggml-org/llama.cpp/issues/2503
  - https://github.com/ggml-org/llama.cpp/issues/4442
examples:
  - |
    CUDA error 400 at ggml-cuda.cu:3120: invalid resource handle
counterexamples:
  - |
    RuntimeError: CUDA error: invalid resource handle
