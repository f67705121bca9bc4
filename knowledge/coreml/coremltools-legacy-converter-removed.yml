id: coremltools-legacy-converter-removed
title: the script calls one of coremltools' old converters, which are gone
runtime: coreml
certainty: confirmed
match:
  - message: {regex: 'module ''coremltools\.converters(\.\w+)?'' has no attribute ''(keras|onnx|caffe|tensorflow)''|No module named ''coremltools\.converters\.(keras|onnx|caffe|nnssa)|module ''coremltools\.converters\.(keras|onnx|caffe)'' has no attribute ''convert'''}
  - message: {regex: '(?i)module.? object (has no attribute|doesn.t have) .?convert\b'}
    mentions: {regex: 'converters\.(keras|onnx|caffe)\.convert'}
cause: >-
  The Caffe converter was removed in coremltools 5, and those for standalone Keras and ONNX in 6. Before that, the
  Keras one was absent unless standalone Keras could be imported.
steps:
  - >-
    Convert the original PyTorch or TensorFlow model with `ct.convert`, which replaces them and does not read ONNX or
    Caffe files.
sources:
  - https://github.com/apple/coremltools/blob/main/docs-guides/source/faqs.md
  - https://github.com/apple/coremltools/issues/440
  - https://github.com/apple/coremltools/issues/266
examples:
  - |
    AttributeError: module 'coremltools.converters' has no attribute 'keras'
counterexamples:
  - |
    AttributeError: module 'tensorflow' has no attribute 'keras'
