id: gguf-quantize-needs-imatrix
title: this very low-bit quantisation needs an importance matrix
runtime: llama.cpp
certainty: confirmed
match:
  - message:
      any:
        - Missing importance matrix for tensor
        - this quantization requires an importance matrix
  - message: {regex: '(?i)(failed|unable) to (load|create|init|allocate|read|quantize)|error loading model'}
    context:
      any:
        - Missing importance matrix for tensor
        - this quantization requires an importance matrix
cause: >-
  The smallest types give garbage without importance data, so `llama-quantize` refuses them for any
  tensor that has none. In a mixture-of-experts model, a short calibration text can leave tensors
  out.
steps:
  - Make one with `llama-imatrix`, on enough varied text to reach every tensor, and pass it with `--imatrix`.
  - Choose a larger type, such as `Q4_K_M`.
reproduced_on: {llama.cpp: b9222}
sources:
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-quant.cpp
examples:
  - |
    llama_model_quantize: failed to quantize: Missing importance matrix for tensor blk.0.attn_k.weight in a very low-bit quantization
counterexamples:
  - |
    llama_model_quantize: failed to quantize: requantizing from type q8_0 is disabled
