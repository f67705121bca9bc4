id: litert-gather-index-out-of-range
title: an index that reaches a GATHER op is outside its table
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'gather(_nd)? index out of bounds|indices_has_only_positive_elements was not true|Embedding Lookup: index out of bounds'}
cause: >-
  The kernel checks every index. Token ids from another vocabulary, negative padding, inputs in another order and random
  benchmark data all fail it.
steps:
  - do: >-
      Give the benchmark valid indices with `--input_layer_value_range=NAME,LOW,HIGH`, which needs `--input_layer` and
      `--input_layer_shape` too.
    when: {mentions: benchmark_model}
  - Set the inputs by name, since conversion can reorder them, and check that ids lie between 0 and the table's size.
reproduced_on: {litert: 2.4.1}
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/kernels/gather.cc
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/tools/benchmark/README.md
examples:
  - |
    RuntimeError: gather index out of boundsNode number 0 (GATHER) failed to invoke.
counterexamples:
  - |
    IndexError: index 9 is out of bounds for axis 0 with size 4
