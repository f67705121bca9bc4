"""An id past the end of an embedding table."""

import numpy as np
import tensorflow as tf
from _case import WORKAROUND
from _converter import run

run(lambda ids: tf.gather(tf.eye(4), ids), tf.TensorSpec([1], tf.int32), np.array([3 if WORKAROUND else 9], np.int32))
