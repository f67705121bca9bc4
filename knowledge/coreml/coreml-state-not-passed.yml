id: coreml-state-not-passed
title: the model is stateful, and the prediction was given no state
runtime: coreml
certainty: confirmed
match:
  - message: {regex: 'The input feature for \S+ must be an MLState'}
cause: A state, such as a KV cache, is not an input feature. It is made from the model and passed beside the inputs.
steps:
  - do: Create `state = model.make_state()` once for each sequence, and call `model.predict(inputs, state=state)`.
    unless: {facts: {language: [swift, objc]}}
  - do: Create a state with `model.makeState()` once for each sequence, and call `prediction(from:using:)` with it.
    unless: {facts: {language: python}}
sources:
  - https://github.com/apple/coremltools/blob/main/docs-guides/source/stateful-models.md
examples:
  - |
    Error Domain=com.apple.CoreML Code=0 "The input feature for cache must be an MLState, but it was not."
counterexamples:
  - |
    TypeError: state must be an MLState
