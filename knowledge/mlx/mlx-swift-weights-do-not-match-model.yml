id: mlx-swift-weights-do-not-match-model
title: the checkpoint's weights are not the ones that the Swift model defines
runtime: mlx
certainty: symptom
match:
  - message: {regex: 'keyNotFound\((path: \[|base: ")|unhandledKeys\((path|base):|mismatchedSize\((path|key):|Unhandled keys \[.{1,400}\] in |Mismatched parameter \S+ (in \S+ )?shape\. Actual'}
  - message: {regex: 'Key [\w.]+ not found in [A-Z][\w.]+'}
    facts: {runtime: mlx}
cause: >-
  Swift models are ported one by one from Python, and lag behind new variants and quantization modes. Loading checks
  every name and shape.
steps:
  - Update `mlx-swift-lm` and `mlx-swift` together, to their main branches for a recent model.
  - Use the conversion that `LLMRegistry` or `VLMRegistry` lists for this model.
  - In your own module, match `@ModuleInfo(key:)` to the checkpoint's names, and start computed arrays' names with `_`.
sources:
  - https://github.com/ml-explore/mlx-swift/blob/main/Source/MLXNN/Module.swift
  - https://github.com/ml-explore/mlx-swift-examples/issues/214
  - https://github.com/ml-explore/mlx-swift-examples/issues/218
  - https://github.com/ml-explore/mlx-swift-lm/issues/261
examples:
  - |
    App/Loader.swift:31: Fatal error: 'try!' expression unexpectedly raised an error: MLXNN.UpdateError.keyNotFound(path: ["lm_head", "weight"], modules: ["Qwen2Model", "Linear"])
counterexamples:
  - |
    App/Loader.swift:31: Fatal error: 'try!' expression unexpectedly raised an error: Swift.DecodingError.keyNotFound(CodingKeys(stringValue: "name", intValue: nil))
