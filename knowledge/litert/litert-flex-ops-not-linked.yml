id: litert-flex-ops-not-linked
title: the model contains TensorFlow (Flex) ops, and the Flex delegate is not linked
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'Select TensorFlow op\(s\),? included in the given model,? is ?\(are\) not supported'}
  - message: Regular TensorFlow ops are not supported by this interpreter
  - message: {regex: 'Node number \d+ \(Flex\w+\) failed to prepare'}
  - message: {regex: 'unresolved custom op: Flex[A-Z]'}
cause: >-
  The converter kept some operations as full TensorFlow ops. Only the Flex delegate runs those, and the
  standard runtime does not include it.
steps:
  - do: Add the dependency `org.tensorflow:tensorflow-lite-select-tf-ops`.
    when: {facts: {os: android}}
    unless: {mentions: {regex: '(implementation|api)\W+org\.tensorflow:tensorflow-lite-select-tf-ops'}}
  - do: Add the `TensorFlowLiteSelectTfOps` pod, and link it with `-force_load`.
    when: {facts: {os: ios}}
  - do: >-
      Load `tensorflowlite_flex.dll` yourself, and pass the delegate from its `TF_AcquireFlexDelegate` to
      `ModifyGraphWithDelegate`; linking alone does not apply it.
    when: {facts: {language: cpp, os: windows}}
  - do: Build `tensorflowlite_flex`, and keep it linked with `-Wl,--no-as-needed`, since no code refers to it.
    when: {facts: {language: cpp, os: linux}}
  - do: Build and link the `tensorflowlite_flex` library.
    when: {facts: {language: cpp}}
    unless: {facts: {os: [windows, linux]}}
  - Convert the model with builtin ops only, replacing the ops whose names start with `Flex`.
sources:
  - https://github.com/tensorflow/tensorflow/issues/62097
  - https://github.com/tensorflow/tensorflow/issues/43277
  - https://github.com/asus4/tf-lite-unity-sample/issues/119
  - https://github.com/tensorflow/flutter-tflite/issues/175
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/g3doc/guide/ops_select.md
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/core/interpreter_builder.cc
examples:
  - |
    ERROR: Select TensorFlow op(s), included in the given model, is(are) not supported by this interpreter. Make sure you apply/link the Flex delegate before inference.
    ERROR: Node number 4 (FlexErf) failed to prepare.
  - |
    RuntimeError: Regular TensorFlow ops are not supported by this interpreter. Make sure you apply/link the Flex delegate before inference.Node number 0 (FlexSize) failed to prepare.
counterexamples:
  - |
    ERROR: TfLiteGpuDelegate Prepare: delegate is not initialized
    ERROR: Node number 31 (TfLiteGpuDelegateV2) failed to prepare.
