id: mlx-gguf-quantization
title: the GGUF file uses a quantization that MLX cannot read
runtime: mlx
certainty: confirmed
match:
  - message: {regex: 'gguf_tensor_to_f16 failed'}
cause: >-
  MLX keeps only `Q4_0`, `Q4_1` and `Q8_0` quantized. It tries to expand every other type to float16, and its GGUF
  library cannot do that for all.
steps:
  - Use the model's `Q8_0`, `Q4_0` or `F16` file, or an MLX conversion in safetensors format.
sources:
  - https://github.com/ml-explore/mlx/blob/main/mlx/io/gguf.cpp
examples:
  - |
    RuntimeError: [load_gguf] gguf_tensor_to_f16 failed
counterexamples:
  - |
    RuntimeError: [load_gguf] NULL tensor data pointer
