id: mlx-gradient-of-quantized-weights
title: quantized weights are among the parameters being trained
runtime: mlx
certainty: confirmed
match:
  - message: {regex: '\[(QuantizedMatmul|GatherQMM)::vjp\] no gradient wrt'}
cause: Packed integer weights have no gradient. Full fine-tuning and `unfreeze()` make them trainable all the same.
steps:
  - do: Train with `--fine-tune-type lora`, or start full fine-tuning from a model that is not quantized.
    when: {context: 'mlx_lm'}
  - Call `model.freeze()` before adding LoRA layers, and leave the quantized layers frozen.
sources:
  - https://github.com/ml-explore/mlx/blob/main/mlx/primitives.cpp
  - https://github.com/ml-explore/mlx-lm/issues/608
examples:
  - |
    RuntimeError: [QuantizedMatmul::vjp] no gradient wrt the quantized weights.
