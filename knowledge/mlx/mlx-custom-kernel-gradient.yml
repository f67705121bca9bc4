id: mlx-custom-kernel-gradient
title: training reaches a hand-written Metal kernel, which has no gradient
runtime: mlx
certainty: confirmed
match:
  - message: {regex: '\[Primitive::(vjp|jvp)\] Not implemented for CustomKernel'}
outranks: [mlx-operation-without-transform]
cause: >-
  Some models use a fast kernel for inference, and plain operations only in training mode. A loaded model starts in
  evaluation mode.
steps:
  - do: >-
      Call `model.train()` before computing gradients, which makes models such as Qwen3.5 use differentiable
      operations.
    unless: {context: {regex: 'mlx_v?lm[/\\](tuner|trainer|lora)'}}
  - Update mlx-lm or mlx-vlm, which add such training paths model by model.
  - For your own kernel, define the gradient with `mx.custom_function` and its `vjp`.
sources:
  - https://github.com/Doriandarko/MLX-GRPO/pull/13
  - https://github.com/ml-explore/mlx-lm/issues/482
  - https://github.com/Blaizzy/mlx-vlm/issues/1474
  - https://github.com/ml-explore/mlx-lm/blob/main/mlx_lm/models/qwen3_next.py
examples:
  - |
    ValueError: [Primitive::vjp] Not implemented for CustomKernel.
