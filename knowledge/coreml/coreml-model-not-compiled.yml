id: coreml-model-not-compiled
title: the path does not lead to a complete compiled model
runtime: coreml
certainty: suspected
match:
  - message: {regex: 'Unable to load model.{0,600}Compile the model with Xcode'}
cause: >-
  `MLModel(contentsOf:)` reads only a compiled `.mlmodelc` folder. Core ML gives the same advice for one that is
  compiled but incomplete.
steps:
  - do: >-
      Delete this `.mlmodelc` folder and download or copy it again; it needs no compiling, and an interrupted download
      gives this same error.
    when: {message: {regex: '\.mlmodelc'}}
  - do: >-
      Load the URL that `MLModel.compileModel(at:)` returns, and move that folder out of the temporary directory to
      reuse it.
    unless: {message: {regex: '\.mlmodelc'}}
sources:
  - https://github.com/argmaxinc/argmax-oss-swift/issues/280
  - https://github.com/huggingface/swift-chat/pull/14
  - https://github.com/apple/coremltools/blob/main/docs-guides/source/model-prediction.md
examples:
  - |
    Error Domain=com.apple.CoreML Code=0 "Unable to load model: file:///Models/Encoder.mlmodelc/. Compile the model with Xcode or `MLModel.compileModel(at:)`. "
counterexamples:
  - |
    RuntimeError: Unable to load model: the file is locked
