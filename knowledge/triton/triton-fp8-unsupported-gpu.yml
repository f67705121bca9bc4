id: triton-fp8-unsupported-gpu
title: Triton does not support this FP8 type on this GPU
runtime: triton
certainty: confirmed
match:
  - message: {regex: 'type fp8e4nv not supported in this architecture|fp8e4nv data type is not supported on CUDA arch'}
  - type: CompilationError
    context: {regex: 'type fp8e4nv not supported in this architecture|fp8e4nv data type is not supported on CUDA arch'}
cause: >-
  On NVIDIA GPUs, Triton compiles `float8_e4m3fn` only for compute capability 8.9 and above. A100, A10 and RTX 30
  cards are below that.
steps:
  - do: >-
      Use BF16, FP16 or an integer quantisation for the weights and the KV cache: this FP8 type needs an Ada, Hopper or
      later GPU.
    unless: {facts: {accelerator: amd}}
  - do: >-
      Use weights and a KV cache in another format: BF16, FP16 or an integer quantisation.
    when: {facts: {accelerator: amd}}
sources:
  - https://github.com/triton-lang/triton/issues/4319
  - https://github.com/woct0rdho/triton-windows/issues/30
examples:
  - |
    ValueError: type fp8e4nv not supported in this architecture. The supported fp8 dtypes are ('fp8e4b15', 'fp8e5')
counterexamples:
  - |
    NotImplementedError: "mul_cuda" not implemented for 'Float8_e4m3fn'
