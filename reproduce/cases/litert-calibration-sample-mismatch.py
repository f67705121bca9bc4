"""A calibration image without its batch axis."""

import tensorflow as tf
from _case import WORKAROUND
from _converter import converter

quantizing = converter(lambda x: tf.nn.conv2d(x, tf.ones([3, 3, 3, 2]), 1, "SAME"), tf.TensorSpec([1, 8, 8, 3]))
quantizing.optimizations = [tf.lite.Optimize.DEFAULT]
quantizing.representative_dataset = lambda: [[tf.ones([1, 8, 8, 3] if WORKAROUND else [8, 8, 3])]]
quantizing.convert()
