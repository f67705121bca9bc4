id: coremltools-image-type-shape
title: '`ct.ImageType` is used for a tensor that is not one channels-first image'
runtime: coreml
certainty: confirmed
match:
  - message: {regex: 'Shape of the (RGB/BGR|Grayscale) image (in|out)put, .{1,80}must be of kind|Image (in|out)put, .{1,80}must have rank 4'}
cause: A Core ML image is a single picture, which the graph sees as `(1, 3, H, W)` or `(1, 1, H, W)`.
steps:
  - Trace a wrapper that takes or returns `(1, 3, H, W)`, and do any `permute` or `squeeze` inside it.
  - Use `ct.TensorType` for batches and for other numbers of channels.
reproduced_on: {coreml: "9.0"}
sources:
  - https://github.com/apple/coremltools/blob/main/coremltools/converters/mil/backend/backend_helper.py
  - https://github.com/apple/coremltools/blob/main/docs-guides/source/image-inputs.md
examples:
  - |
    ValueError: Image input, 'photo', must have rank 4. Instead it has rank 3
