id: tensorflow-unknown-tensor-shape
title: a tensor of unknown rank reached code that needs its shape
runtime: tensorflow
certainty: confirmed
match:
  - message: as_list() is not defined on an unknown TensorShape
cause: >-
  TensorFlow cannot infer the shape of what `tf.py_function`, `tf.numpy_function`, `tf.io.parse_tensor` or a generator
  returns, and Keras needs at least the rank of each input and label.
steps:
  - >-
    Give each tensor that `dataset.element_spec` shows with `shape=<unknown>` a shape where it is made, with
    `tf.ensure_shape` or `set_shape`. Single dimensions may stay `None`.
sources:
  - https://github.com/tensorflow/tensorflow/issues/49238
  - https://github.com/tensorflow/tensorflow/pull/44994
  - https://github.com/keras-team/keras/issues/20573
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/train.py", line 12, in <module>
        model.fit(dataset)
    ValueError: as_list() is not defined on an unknown TensorShape.
counterexamples:
  - |
    AttributeError: 'tuple' object has no attribute 'as_list'
