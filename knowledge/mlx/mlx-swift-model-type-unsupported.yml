id: mlx-swift-model-type-unsupported
title: the linked Swift libraries have no implementation of this model type
runtime: mlx
certainty: confirmed
match:
  - message: {regex: 'unsupported(Model|Processor)Type\('}
  - message: {regex: 'Unsupported (model|processor) type'}
    facts: {runtime: mlx-swift}
  - message: {regex: 'Unsupported (model|processor) type'}
    mentions: {regex: '\bMLX(LLM|VLM|LMCommon)\b'}
cause: >-
  Each `model_type` in `config.json` needs a Swift port, which comes later than Python's. Text and vision models are
  in separate libraries.
steps:
  - Update `mlx-swift-lm`, and load vision models through `MLXVLM`, text models through `MLXLLM`.
  - Register your own port with `LLMTypeRegistry.shared.registerModelType`.
sources:
  - https://github.com/ml-explore/mlx-swift-lm/blob/main/Libraries/MLXLMCommon/ModelFactory.swift
  - https://github.com/ml-explore/mlx-swift-lm/blob/main/Libraries/MLXLLM/LLMModelFactory.swift
examples:
  - |
    App/Loader.swift:31: Fatal error: 'try!' expression unexpectedly raised an error: MLXLMCommon.ModelFactoryError.unsupportedModelType("example_moe")
counterexamples:
  - |
    ValueError: Unsupported model type: example_moe
