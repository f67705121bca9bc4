id: iree-tosa-version-skew
title: the file and this compiler use different versions of TOSA
runtime: iree
certainty: suspected
match:
  - message: {regex: '''tosa\.(reshape|mul|slice|tile|pad|conv2d|depthwise_conv2d|transpose|rescale|const|clamp|avg_pool2d|matmul|resize)'' op (expected \d+ operands, but found|requires attribute)'}
    facts: {runtime: iree}
  - message: {regex: '(custom op \W|unregistered operation \W)tosa\.fully_connected'}
cause: >-
  TOSA 1.0 turned many attributes into operands. TensorFlow's importer and the IREE compiler each carry their own copy
  of the dialect, and the two have to agree.
steps:
  - do: >-
      Use the versions that IREE's TFLite guide names: `pip install "tensorflow<=2.18.0" "iree-base-compiler<=3.1.0"
      "iree-base-runtime<=3.1.0" "iree-tools-tflite<=20250107.1133"`.
    unless: {versions: {iree: "<=3.1.0"}}
  - Import the model again with a tool from the same period as the compiler.
sources:
  - https://github.com/iree-org/iree/blob/main/docs/website/docs/guides/ml-frameworks/tflite.md
examples:
  - |
    $ iree-compile model.mlir -o model.vmfb
    model.mlir:4:10: error: 'tosa.reshape' op expected 2 operands, but found 1
counterexamples:
  - |
    $ iree-compile model.mlir -o model.vmfb
    model.mlir:4:10: error: 'tosa.reshape' op cannot reshape 4 elements into 6
