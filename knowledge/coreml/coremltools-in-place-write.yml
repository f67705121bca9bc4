id: coremltools-in-place-write
title: coremltools cannot convert an in-place `copy_` or `fill_` of a whole tensor
runtime: coreml
certainty: confirmed
match:
  - message: No matching select or slice
cause: >-
  In a traced model, the converter rewrites an in-place write only when its target comes from
  indexing, slicing or `torch.empty`.
steps:
  - Assign through a slice, as in `x[:] = value`, in place of `copy_` or `fill_`.
  - Build a new tensor with `torch.full_like`, `torch.where` or `torch.cat` in place of writing into one.
sources:
  - https://github.com/apple/coremltools/blob/main/coremltools/converters/mil/frontend/torch/torchir_passes.py
  - https://github.com/apple/coremltools/issues/2272
  - https://github.com/apple/coremltools/issues/1920
examples:
  - |
    ValueError: No matching select or slice.
counterexamples:
  - |
    ValueError: Torch var attention_mask.1 not found in context
