id: coreml-state-not-passed
title: the model is stateful, and the prediction was given no state
runtime: coreml
certainty: confirmed
match:
  - message: {regex: 'The input feature for \S+ must be an MLState'}
cause: A state, such as a KV cache, is not an input feature. It is made from the model and passed beside the inputs.
steps:
  - do: >-
      Build the ExecuTorch runtime with the iOS 18 or macOS 15 SDK or later; without `MLState`, its Core ML backend
      passes no state.
    when: {mentions: {regex: 'ETCoreML|coreml_backend_delegate'}}
  - do: Create `state = model.make_state()` once for each sequence, and call `model.predict(inputs, state=state)`.
    unless: [{facts: {language: [swift, objc]}}, {mentions: {regex: 'ETCoreML|coreml_backend_delegate'}}]
  - do: Create a state with `model.makeState()` once for each sequence, and call `prediction(from:using:)` with it.
    unless: [{facts: {language: python}}, {mentions: {regex: 'ETCoreML|coreml_backend_delegate'}}]
sources:
  - https://github.com/apple/coremltools/blob/main/docs-guides/source/stateful-models.md
  - https://github.com/apple/coremltools/issues/2519
  - https://github.com/pytorch/executorch/blob/main/backends/apple/coreml/runtime/delegate/MLModel_Prewarm.h
  - https://github.com/pytorch/executorch/issues/21855
examples:
  - |
    Error Domain=com.apple.CoreML Code=0 "The input feature for cache must be an MLState, but it was not."
counterexamples:
  - |
    TypeError: state must be an MLState
