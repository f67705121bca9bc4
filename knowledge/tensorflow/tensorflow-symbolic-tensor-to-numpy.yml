id: tensorflow-symbolic-tensor-to-numpy
title: a tensor without a value yet was passed to NumPy during tracing
runtime: tensorflow
certainty: symptom
match:
  - message: {regex: '(?i)cannot convert a symbolic (tf\.)?Tensor \(.*\) to a numpy array'}
cause: >-
  Inside `tf.function` or a Keras model, tensors are placeholders. NumPy functions and `tf.constant` need real values,
  so they fail on such a tensor, or on a list that holds one.
steps:
  - do: >-
      Install NumPy 1.19.5: with later ones, this TensorFlow cannot build an LSTM.
    when: {versions: {tensorflow: '>=2.4,<2.6'}, context: {regex: '(?i)lstm|recurrent'}}
  - >-
    In your own last line in the traceback, use a TensorFlow op in place of NumPy, or `tf.stack` or `tf.fill` in place
    of `tf.constant`.
sources:
  - https://github.com/tensorflow/tensorflow/issues/77045
  - https://github.com/keras-team/keras/issues/14687
examples:
  - |
    NotImplementedError: Cannot convert a symbolic tf.Tensor (strided_slice:0) to a numpy array. This error may indicate that you're trying to pass a Tensor to a NumPy call, which is not supported.
counterexamples:
  - |
    TypeError: can't convert cuda:0 device type tensor to numpy. Use Tensor.cpu() to copy the tensor to host memory first.
