id: litert-unresolved-custom-op
title: the model has a custom op that is not registered with this interpreter
runtime: litert
certainty: confirmed
match:
  - message: {regex: 'Encountered unresolved custom op: (?P<op>[\w-]+)'}
  - message: {regex: 'Didn.t find custom op for name ''(?P<op>[\w-]+)'''}
unless:
  - message: {regex: '(op: |name '')(Flex[A-Z]|edgetpu-custom-op)'}
cause: >-
  A `.tflite` file holds only a custom op's name. Its implementation has to be linked into the app and
  registered, also when the converter kept the op because of `allow_custom_ops`.
steps:
  - do: Run the model through MediaPipe, which defines `{op}`.
    when: {message: {regex: 'Convolution2DTransposeBias|MaxPoolingWithArgmax2D|MaxUnpooling2D|Landmarks2TransformMatrix|TransformTensorBilinear|TransformLandmarks'}}
  - do: Convert again with `SELECT_TF_OPS` in place of `allow_custom_ops`, which only hides ops that have no kernel.
    when: {mentions: allow_custom_ops}
  - do: Run this model, which was compiled for an NPU, through `CompiledModel` with that NPU's accelerator and libraries.
    when: {message: DISPATCH_OP}
  - do: Link the library that implements `{op}`, and register it with the op resolver's `AddCustom`.
    unless: {message: DISPATCH_OP}
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/g3doc/guide/ops_custom.md
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/core/subgraph.cc
  - https://github.com/google-ai-edge/LiteRT/blob/main/litert/core/build_stamp.h
examples:
  - |
    RuntimeError: Encountered unresolved custom op: Convolution2DTransposeBias.
    See instructions: https://www.tensorflow.org/lite/guide/ops_custom Node number 12 (Convolution2DTransposeBias) failed to prepare.
counterexamples:
  - |
    RuntimeError: Encountered unresolved custom op: edgetpu-custom-op.Node number 0 (edgetpu-custom-op) failed to prepare.
  - |
    RuntimeError: Encountered unresolved custom op: FlexErf.Node number 4 (FlexErf) failed to prepare.
