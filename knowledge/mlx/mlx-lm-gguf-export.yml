id: mlx-lm-gguf-export
title: mlx-lm writes GGUF only for unquantized Llama, Mistral and Mixtral models
runtime: mlx
certainty: confirmed
match:
  - message: {regex: 'Model type \S+ not supported for GGUF conversion|Conversion of quantized models is not yet supported|\[save_gguf\] can only serialize row-major arrays'}
cause: >-
  Its GGUF writer covers few architectures. The fused model is in Hugging Face's layout, which llama.cpp's converter
  reads.
steps:
  - >-
    Fuse with `--dequantize` and without `--export-gguf`, and convert that folder with llama.cpp's
    `convert_hf_to_gguf.py`.
sources:
  - https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/fuse.py
  - https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/gguf.py
  - https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/LORA.md
examples:
  - |
    ValueError: Model type qwen2 not supported for GGUF conversion.
