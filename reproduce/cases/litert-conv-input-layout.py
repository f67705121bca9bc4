"""An image without its batch axis."""

import numpy as np
import tensorflow as tf
from _case import WORKAROUND
from _converter import run

image = np.ones((1, 8, 8, 3) if WORKAROUND else (8, 8, 3), np.float32)
run(lambda x: tf.nn.conv2d(x, tf.ones([3, 3, 3, 2]), 1, "SAME"), tf.TensorSpec([1, 8, 8, 3]), image)
