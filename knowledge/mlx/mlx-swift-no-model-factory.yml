id: mlx-swift-no-model-factory
title: the app links `MLXLMCommon` without a library of models
runtime: mlx
certainty: confirmed
match:
  - message: {regex: 'noModelFactoryAvailable|No model factory available via ModelFactoryRegistry'}
cause: >-
  `MLXLMCommon` has no models itself. It looks up the factories of `MLXLLM` and `MLXVLM` by class name at run time.
steps:
  - Add `MLXLLM` or `MLXVLM` to the target and import it, or load through `LLMModelFactory.shared` directly.
sources:
  - https://github.com/ml-explore/mlx-swift-lm/blob/main/Libraries/MLXLMCommon/ModelFactory.swift
  - https://github.com/ml-explore/mlx-swift-examples/issues/412
examples:
  - |
    App/Loader.swift:31: Fatal error: 'try!' expression unexpectedly raised an error: MLXLMCommon.ModelFactoryError.noModelFactoryAvailable
