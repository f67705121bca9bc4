id: mlx-gpu-driver-kernel-panic
title: Apple's GPU driver panics while it accounts for MLX's memory
runtime: mlx
certainty: unknown
match:
  - message: {regex: 'completeMemory\(\) prepare count underflow|IOGPUGroupMemory::remove_memory_object'}
    mentions: {regex: '(?i)mlx'}
cause: >-
  The panic is in macOS's IOGPU extension. It is reported with long contexts and batching servers, but also with
  memory to spare.
steps:
  - do: >-
      Limit the server's memory with `--prompt-cache-bytes` and a lower `--decode-concurrency`; this may only make the
      panic rarer.
    when: {mentions: {regex: 'mlx_lm[. ]server'}}
  - Use a shorter context and fewer parallel requests, and send Apple the panic log through Feedback Assistant.
sources:
  - https://github.com/ml-explore/mlx/issues/3186
  - https://github.com/ml-explore/mlx/issues/3346
  - https://github.com/ml-explore/mlx-lm/issues/883
  - https://github.com/ml-explore/mlx-lm/issues/1666
examples:
  - |
    Serving a model with MLX:

    panic(cpu 4 caller 0xfffffe0040001000): "completeMemory() prepare count underflow" @IOGPUMemory.cpp:550
