id: sglang-cuda-graph-capture-failed
title: SGLang hit an error while capturing its CUDA graphs
runtime: sglang
certainty: symptom
match:
  - message: Capture cuda graph failed
unless:
  - message: {regex: 'out of memory|no kernel image|illegal memory access'}
cause: >-
  Capture is the first time that the model runs, so any error in a kernel or in the model's code
  appears here. The text after the colon is the real error, and the memory settings that SGLang
  suggests help only if it is about memory.
steps:
  - do: >-
      Start once with `--disable-decode-cuda-graph` (before SGLang 1.0, `--disable-cuda-graph`). An error that stays
      then points at the real call.
    unless:
      - settings: {--disable-cuda-graph: true}
      - settings: {--disable-decode-cuda-graph: true}
    look_further: true
  - do: Drop `--enable-torch-compile`, which compiles the model during capture.
    when: {settings: {--enable-torch-compile: true}}
  - do: For an error that comes only with graphs, lower `--mem-fraction-static`.
    look_further: true
sources:
  - https://github.com/sgl-project/sglang/blob/v1.0.1/python/sglang/srt/model_executor/runner/decode_cuda_graph_runner.py
  - https://github.com/sgl-project/sglang/issues/4351
examples:
  - |
    Exception: Capture cuda graph failed: mat1 and mat2 shapes cannot be multiplied (8x6144 and 4096x2048)
counterexamples:
  - |
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 896.00 MiB. GPU 0 has a total capacity of 23.55 GiB of which 412.00 MiB is free.
