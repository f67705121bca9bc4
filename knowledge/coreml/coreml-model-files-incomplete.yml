id: coreml-model-files-incomplete
title: part of the model is missing or is only a placeholder
runtime: coreml
certainty: suspected
match:
  - message: {regex: 'Could not open \S+weights?/weight\.bin|validator error: unable to (deserialize object|open file for read)|Unable to extract model type from stream in compiled model'}
  - message: {regex: 'Error parsing MIL model|Error in reading the MIL network'}
    context: {regex: 'Could not open \S+weight\.bin'}
cause: >-
  A Git LFS pointer or an interrupted download leaves such a model. So can a full disk, since Core ML copies the
  weights while it compiles.
steps:
  - do: Free disk space for a second copy of the weights, which Core ML writes while compiling.
    when: {context: '/var/folders/'}
  - Compare the model's size on disk with the original's, and download it again in full (`git lfs pull` in a clone).
sources:
  - https://github.com/huggingface/swift-coreml-transformers/issues/18
  - https://github.com/apple/ml-stable-diffusion/issues/5
  - https://github.com/apple/coremltools/issues/1704
examples:
  - |
    RuntimeError: Error compiling model: "Error reading protobuf spec. validator error: unable to deserialize object".
counterexamples:
  - |
    RuntimeError: Error compiling model: "Error reading protobuf spec. validator error: The model supplied is of version 7, intended for a newer version of Xcode.".
