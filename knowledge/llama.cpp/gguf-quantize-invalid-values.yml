id: gguf-quantize-invalid-values
title: '`llama-quantize` found NaN or infinite values in a tensor'
runtime: llama.cpp
certainty: symptom
match:
  - message:
      any:
        - quantized data validation failed
        - {regex: 'tensor ''[\w.]+'' has invalid data'}
        - {regex: 'ggml_validate_row_data: found (nan|inf) value'}
  - message: {regex: '(?i)(failed|unable) to (load|create|init|allocate|read|quantize)|error loading model'}
    context:
      any:
        - quantized data validation failed
        - {regex: 'tensor ''[\w.]+'' has invalid data'}
        - {regex: 'ggml_validate_row_data: found (nan|inf) value'}
cause: >-
  The values are either in the input already, for example after an overflow in a conversion to F16,
  or arise when one type is computed from near-zero weights or importance data.
steps:
  - >-
    Check the input by loading it with `--check-tensors`. For a file that fails, convert again with `--outtype bf16`,
    which does not overflow.
  - do: Try without `--imatrix`.
    when:
      - settings: {--imatrix: true}
      - mentions: load_imatrix
  - do: Try another type, and post the name of the tensor.
    look_further: true
sources:
  - https://github.com/ggml-org/llama.cpp/pull/6884
  - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-quant.cpp
  - https://github.com/ggml-org/llama.cpp/issues/7311
examples:
  - |
    ggml_validate_row_data: found nan value at block 12
    llama_model_quantize: failed to quantize: tensor 'blk.3.ffn_down.weight' has invalid data
counterexamples:
  - |
    llama_model_quantize: failed to quantize: requantizing from type q8_0 is disabled
variants:
  - when:
      - message: quantized data validation failed
      - message: {regex: '(?i)(failed|unable) to (load|create|init|allocate|read|quantize)|error loading model'}
        context: quantized data validation failed
    title: quantising a tensor produced NaN or infinite values
    cause: >-
      The input tensor passed its own check. A block whose weights or importance data are zero, or nearly so, makes some
      types divide by zero when they compute its scale. Converting the model again is unlikely to help.
    steps:
      - do: >-
          Make the importance matrix again, or drop `--imatrix`: zeros in it are a known trigger.
        when:
          - settings: {--imatrix: true}
          - mentions: load_imatrix
      - Give the tensor that failed another type with `--tensor-type`.
      - >-
        Use a current build: the quantiser has had several fixes for this.
    sources:
      - https://github.com/ggml-org/llama.cpp/pull/7313
      - https://github.com/ggml-org/llama.cpp/pull/20460
      - https://github.com/ggml-org/llama.cpp/issues/8661
      - https://github.com/ggml-org/llama.cpp/issues/11764
      - https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-quant.cpp
    examples:
      - |
        ggml_validate_row_data: found nan value at block 12
        llama_model_quantize: failed to quantize: quantized data validation failed
