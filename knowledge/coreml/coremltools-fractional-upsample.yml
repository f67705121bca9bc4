id: coremltools-fractional-upsample
title: Core ML cannot resize by a scale that gives a fractional size
runtime: coreml
certainty: confirmed
match:
  - message: 'recompute_scale_factor = False, align_corners = False with float output size is not supported'
cause: PyTorch rounds the output size but samples with the exact scale, which Core ML's resize cannot express.
steps:
  - Pass `size=(height, width)` to `F.interpolate` in place of `scale_factor`.
reproduced_on: {coreml: "9.0"}
sources:
  - https://github.com/apple/coremltools/blob/main/coremltools/converters/mil/frontend/torch/ops.py
examples:
  - |
    NotImplementedError: recompute_scale_factor = False, align_corners = False with float output size is not supported for the upsample op 7
