id: triton-ptxas-newer-than-driver
title: the driver cannot load what Triton's bundled `ptxas` produced
runtime: triton
certainty: suspected
match:
  - message: 'Triton Error [CUDA]: device kernel image is invalid'
cause: >-
  Triton ships the `ptxas` of a recent CUDA toolkit, whose output an older driver rejects. A kernel cache shared
  between different GPUs has caused the same error.
steps:
  - >-
    Update the NVIDIA driver, or set `TRITON_PTXAS_PATH` to the `ptxas` of a toolkit no newer than the CUDA version in
    `nvidia-smi`. Delete `~/.triton/cache` afterwards.
workaround_confirmed: true
sources:
  - https://github.com/pytorch/pytorch/issues/119054
  - https://github.com/vllm-project/vllm/issues/5713
  - https://github.com/triton-lang/triton/issues/1323
examples:
  - |
    RuntimeError: Triton Error [CUDA]: device kernel image is invalid
counterexamples:
  - |
    torch.AcceleratorError: HIP error: device kernel image is invalid
