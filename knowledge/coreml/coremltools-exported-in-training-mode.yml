id: coremltools-exported-in-training-mode
title: the model was exported in training mode
runtime: coreml
certainty: confirmed
match:
  - message: {regex: 'Unsupported fx node \S+, kind _native_batch_norm_legit_functional|A (non-zero|variable) dropout probability is specified'}
outranks: [coremltools-torch-op-not-implemented]
cause: >-
  A new `nn.Module` is in training mode, where batch norm updates its statistics and dropout is random. Core ML has
  neither.
steps:
  - Call `model.eval()` on the outermost module before tracing or exporting it.
  - do: Pass `dropout_p=0.0` to `scaled_dot_product_attention`, which ignores `eval()`.
    when: {message: 'dropout'}
reproduced_on: {coreml: "9.0"}
sources:
  - https://github.com/apple/coremltools/blob/main/coremltools/converters/mil/frontend/torch/ops.py
  - https://github.com/apple/coremltools/blob/main/docs-guides/source/model-exporting.md
examples:
  - |
    NotImplementedError: Unsupported fx node _native_batch_norm_legit_functional, kind _native_batch_norm_legit_functional
