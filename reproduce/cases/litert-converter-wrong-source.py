"""The path of a Keras file, in place of the model."""

import tensorflow as tf
from _case import WORKAROUND

tf.keras.Sequential([tf.keras.Input([4]), tf.keras.layers.Dense(2)]).save("model.keras")
source = tf.keras.models.load_model("model.keras") if WORKAROUND else "model.keras"
tf.lite.TFLiteConverter.from_keras_model(source).convert()
