id: tensorflow-no-gradients
title: no differentiable path leads from the variables to the loss
runtime: tensorflow
certainty: symptom
match:
  - message: No gradients provided for any variable
cause: >-
  TensorFlow records only its own differentiable ops. A detour through NumPy, an op such as `argmax` or `floor`, or
  work done outside the `GradientTape` block cuts the path.
steps:
  - do: >-
      Give `fit` the targets as well as the inputs, and a loss that is computed from the predictions without `argmax`,
      rounding or NumPy.
    when: {mentions: {regex: '\.fit\('}}
    unless: {mentions: GradientTape}
  - >-
    Compute everything from the variables to the loss inside the tape's `with` block, with differentiable TensorFlow ops
    only.
  - do: For a gradient of a gradient, put the inner `tape.gradient` call inside the outer tape.
    look_further: true
  - do: >-
      Find the break by asking a persistent tape for the gradient of each intermediate tensor, last first, until one is
      `None`.
    look_further: true
sources:
  - https://github.com/tensorflow/tensorflow/issues/1511
  - https://github.com/tensorflow/tensorflow/issues/8625
  - https://github.com/tensorflow/tensorflow/issues/50111
  - https://github.com/tensorflow/tensorflow/issues/61285
examples:
  - |
    Traceback (most recent call last):
      File "/home/user/app/train.py", line 21, in <module>
        optimizer.apply_gradients(zip(gradients, model.trainable_variables))
    ValueError: No gradients provided for any variable: ['dense/kernel:0', 'dense/bias:0'].
counterexamples:
  - |
    LookupError: gradient registry has no entry for: ResizeNearestNeighborGrad
