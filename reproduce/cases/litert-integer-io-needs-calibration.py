"""An integer input, asked of a float model."""

import tensorflow as tf
from _case import WORKAROUND
from _converter import converter

quantizing = converter(tf.tanh, tf.TensorSpec([4]))
quantizing.inference_input_type = tf.int8
if WORKAROUND:
    quantizing.optimizations = [tf.lite.Optimize.DEFAULT]
    quantizing.representative_dataset = lambda: [[tf.range(4.0)]]
quantizing.convert()
