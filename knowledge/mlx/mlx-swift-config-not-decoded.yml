id: mlx-swift-config-not-decoded
title: a JSON file of the model has another form than the Swift port expects
runtime: mlx
certainty: suspected
match:
  - message: {regex: 'configurationDecodingError\(|Failed to parse \w*config\w*\.json for model '''}
  - message: {regex: '(keyNotFound\(CodingKeys|typeMismatch\(Swift\.)'}
    facts: {runtime: mlx-swift}
cause: >-
  The Swift configurations require fields that Python fills with defaults, and a model's files can change on the Hub
  after it was ported.
steps:
  - Update `mlx-swift-lm`, whose newer versions accept more forms of these files.
  - Add the field that the error names to the downloaded JSON file, with the value that Transformers uses by default.
sources:
  - https://github.com/ml-explore/mlx-swift-lm/blob/main/Libraries/MLXLMCommon/ModelFactory.swift
  - https://github.com/ml-explore/mlx-swift-examples/issues/250
examples:
  - |
    App/Loader.swift:31: Fatal error: Failed to parse config.json for model 'example/model-4bit': Missing field 'rope_theta'
counterexamples:
  - |
    App/Loader.swift:31: Fatal error: 'try!' expression unexpectedly raised an error: Swift.DecodingError.keyNotFound(CodingKeys(stringValue: "name", intValue: nil))
