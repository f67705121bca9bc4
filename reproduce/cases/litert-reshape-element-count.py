"""An input resized under a reshape to a constant shape."""

import numpy as np
import tensorflow as tf
from _case import WORKAROUND
from _converter import run

run(lambda x: tf.reshape(x, [2, 2]), tf.TensorSpec([None], tf.int64), np.ones(4 if WORKAROUND else 3, np.int64))
