id: mlx-lm-gguf-export
title: mlx-lm writes GGUF only for unquantized Llama, Mistral and Mixtral models
runtime: mlx
certainty: confirmed
match:
  - message: {regex: 'Model type \S+ not supported for GGUF conversion|Conversion of quantized models is not yet supported'}
  - message: '[save_gguf] can only serialize row-major arrays'
    mentions: {regex: 'mlx[_-]lm|export-gguf'}
cause: >-
  Its GGUF writer covers few architectures. The fused model is in Hugging Face's layout, which llama.cpp's converter
  reads.
steps:
  - >-
    Fuse with `--dequantize` and without `--export-gguf`, and convert that folder with llama.cpp's
    `convert_hf_to_gguf.py`.
variants:
  - when:
      - message: can only serialize row-major arrays
    title: '`mlx_lm.fuse` emptied the weights before it wrote the GGUF file'
    cause: Before mlx-lm 0.32.0, saving the fused model freed its weights, so the GGUF writer got empty arrays.
    steps:
      - do: Update to mlx-lm 0.32.0 or later, which keeps the weights for the export.
        unless: {versions: {mlx-lm: ">=0.32.0"}}
      - >-
        Fuse with `--dequantize` and without `--export-gguf`, and convert that folder with llama.cpp's
        `convert_hf_to_gguf.py`.
    sources:
      - https://github.com/ml-explore/mlx-lm/pull/1743
      - https://github.com/ml-explore/mlx-lm/issues/1723
    examples:
      - |
        Traceback (most recent call last):
          File "/home/user/venv/lib/python3.12/site-packages/mlx_lm/gguf.py", line 120, in convert_to_gguf
        ValueError: [save_gguf] can only serialize row-major arrays
sources:
  - https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/fuse.py
  - https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/gguf.py
  - https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/LORA.md
examples:
  - |
    ValueError: Model type qwen2 not supported for GGUF conversion.
counterexamples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/export.py", line 40, in <module>
    ValueError: [save_gguf] can only serialize row-major arrays
