id: mediapipe-calculator-tags-mismatch
title: a node's stream tags are not those that its calculator takes
runtime: mediapipe
certainty: confirmed
match:
  - message: {regex: 'One and only one of \w+ and \w+ (input|output)|For (input|output) streams ValidatePacketTypeSet failed|Tag \W+\w*\W+ index \d+ was not expected|Failed to get tag \W'}
cause: >-
  The tag before a stream's colon is part of the calculator's contract, and only the name after it is yours. CPU and GPU
  images often have different tags, and tags change between releases.
steps:
  - Copy the tags from the comment above that calculator, in the source of the release that you run.
sources:
  - https://github.com/google-ai-edge/mediapipe/issues/3831
  - https://github.com/google-ai-edge/mediapipe/issues/5359
  - https://github.com/google-ai-edge/mediapipe/blob/master/docs/framework_concepts/calculators.md
examples:
  - |
    RuntimeError: ValidatedGraphConfig Initialization failed.
    ImageToTensorCalculator: ; RET_CHECK failure (mediapipe/calculators/tensor/image_to_tensor_calculator.cc:145) kIn(cc).IsConnected() ^ kInGpu(cc).IsConnected()One and only one of IMAGE and IMAGE_GPU input is expected.
