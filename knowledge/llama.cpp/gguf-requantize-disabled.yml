id: gguf-requantize-disabled
title: the input to `llama-quantize` is already quantised
runtime: llama.cpp
certainty: confirmed
match:
  - message: {regex: 'requantizing from type \w+ is disabled'}
cause: >-
  Quantising twice loses more quality than quantising once, so it is off by default.
steps:
  - Start from an F16, BF16 or F32 file, or pass `--allow-requantize` and accept the loss of quality.
reproduced_on: {llama.cpp: b9222}
sources:
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-quant.cpp
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/tools/quantize/README.md
examples:
  - |
    [   1/  12] output.weight - [   256,    259,      1,      1], type =   q8_0, llama_model_quantize: failed to quantize: requantizing from type q8_0 is disabled
    main: failed to quantize model from 'q8.gguf'
  - |
    llama_model_quantize: failed to quantize: requantizing from type q8_0 is disabled
counterexamples:
  - |
    llama_model_quantize: failed to quantize: quantized data validation failed
