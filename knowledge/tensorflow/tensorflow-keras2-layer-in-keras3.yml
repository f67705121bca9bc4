id: tensorflow-keras2-layer-in-keras3
title: a Keras 2 layer was added to a Keras 3 model
runtime: tensorflow
certainty: confirmed
match:
  - message: [can be added to a Sequential model, {regex: 'Received: <(tensorflow_hub|tf_keras|tensorflow_probability)\.'}]
cause: >-
  Since TensorFlow 2.16, `tf.keras` is Keras 3. TensorFlow Hub and TensorFlow Probability still build their layers on
  Keras 2, which is now the separate package `tf_keras`.
steps:
  - >-
    Install `tf-keras` and build the whole model with it: `import tf_keras as keras`, or set `TF_USE_LEGACY_KERAS=1`
    before TensorFlow is imported.
sources:
  - https://github.com/tensorflow/tensorflow/issues/65419
  - https://github.com/tensorflow/tensorflow/issues/63849
  - https://github.com/tensorflow/hub/pull/930
examples:
  - |
    ValueError: Only instances of `keras.Layer` can be added to a Sequential model. Received: <tensorflow_hub.keras_layer.KerasLayer object at 0x7f2c1d04a3b0> (of type <class 'tensorflow_hub.keras_layer.KerasLayer'>)
counterexamples:
  - |
    ValueError: Only instances of `keras.Layer` can be added to a Sequential model. Received: <class 'keras.src.layers.reshaping.flatten.Flatten'> (of type <class 'type'>)
