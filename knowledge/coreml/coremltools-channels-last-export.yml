id: coremltools-channels-last-export
title: the program was exported with an example input that is not contiguous
runtime: coreml
certainty: confirmed
match:
  - message: 'Core ML does not have general support for non-contiguous dim order'
cause: >-
  `torch.export` records each input's memory layout. An image made with `permute`, or a channels-last tensor, has
  another layout than Core ML's.
steps:
  - Call `.contiguous()` on the example inputs, leave `torch.channels_last` off the model, and export again.
reproduced_on: {coreml: "9.0"}
sources:
  - https://github.com/apple/coremltools/blob/main/coremltools/converters/mil/frontend/torch/exir_utils.py
examples:
  - |
    NotImplementedError: Core ML does not have general support for non-contiguous dim order
counterexamples:
  - |
    NotImplementedError: Core ML does not support non-contiguous dim order
