id: coremltools-tensorflow-op-not-implemented
title: the model uses a TensorFlow op that this coremltools version cannot translate
runtime: coreml
certainty: confirmed
match:
  - message: {regex: 'Conversion for TF op ''(?P<op>\w+)'' not implemented'}
cause: >-
  coremltools translates TensorFlow ops one by one. Those for strings, look-up tables, decoding and training have no
  counterpart in Core ML.
steps:
  - do: Cut {op} out of the graph, and do that pre- or post-processing in the app.
    when: {message: {regex: 'op ''\w*(Decode|Encode|String|Table|Parse|Iterator|ReadFile)'}}
  - Replace {op} with supported ops in the model, or write a translation into MIL ops with `@register_tf_op`.
sources:
  - https://github.com/apple/coremltools/blob/main/coremltools/converters/mil/frontend/tensorflow/convert_utils.py
  - https://github.com/apple/coremltools/blob/main/docs-guides/source/composite-operators.md
examples:
  - |
    NotImplementedError: Conversion for TF op 'DecodeJpeg' not implemented.
counterexamples:
  - |
    NotImplementedError: PyTorch convert function for op 'unfold' not implemented.
